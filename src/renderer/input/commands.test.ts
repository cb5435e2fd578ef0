import { expect, test, vi } from 'vitest'
import { effectScope } from 'vue'
import { heldCommands, press, release, releaseAll, useGlobalCommands } from './commands'

function listening(handlers) {
  const scope = effectScope()
  scope.run(() => useGlobalCommands(handlers))
  return () => scope.stop()
}

test('the newest listener hears first, and can pass a command on', () => {
  const heard = []
  const stopOld = listening({ pause: () => heard.push('old') })
  const stopNew = listening({ pause: () => heard.push('new') === 1 })
  press('KeyP', 'pause', { repeat: false })
  press('KeyP', 'pause', { repeat: false })
  stopNew()
  stopOld()
  press('KeyP', 'pause', { repeat: false })
  expect(heard).toEqual(['new', 'new', 'old'])
})

test('only directions repeat', () => {
  const handlers = { up: vi.fn(), choice0: vi.fn() }
  const stop = listening(handlers)
  for (const repeat of [false, true]) {
    press('ArrowUp', 'up', { repeat })
    press('Digit0', 'choice0', { repeat })
  }
  stop()
  expect(handlers.up).toHaveBeenCalledTimes(2)
  expect(handlers.choice0).toHaveBeenCalledOnce()
})

test('a key that is still down when all are released repeats no more', () => {
  const up = vi.fn()
  const stop = listening({ up })
  press('ArrowUp', 'up', { repeat: false })
  releaseAll()
  press('ArrowUp', 'up', { repeat: true })
  stop()
  expect(up).toHaveBeenCalledOnce()
})

test('a command is held until the last of its keys is let go', () => {
  const stop = listening({ up: () => undefined })
  releaseAll()
  press('ArrowUp', 'up', { repeat: false })
  press('KeyW', 'up', { repeat: false })
  release('ArrowUp')
  expect(heldCommands()).toEqual(['up'])
  release('KeyW')
  expect(heldCommands()).toEqual([])
  stop()
})

import { expect, it, vi } from 'vitest'
import { PainterKeeper } from './painter'

function setUp() {
  const made = []
  async function createPainter() {
    made.push({ reset: vi.fn(), close: vi.fn() })
    return made.at(-1)
  }
  const field = { width: 1, height: 1, createPainter }
  const keeper = new PainterKeeper()
  return {
    keeper,
    ask: (pixelsPerUnit) =>
      keeper.painterFor(field, { daylight: 'day', reducedMotion: false, pixelsPerUnit }),
    closings: () => made.map(({ close }) => close.mock.calls.length),
  }
}

it('gives the next run the same painter, reset', async () => {
  const { ask, closings } = setUp()
  const first = await ask(10)
  expect(await ask(10)).toBe(first)
  expect(first.reset).toHaveBeenCalledOnce()
  expect(closings()).toEqual([0])
})

it('closes a painter once the next is ready, and one that was overtaken', async () => {
  const { ask, closings } = setUp()
  await ask(10)
  const asked = [ask(20), ask(30)]
  expect(closings()).toEqual([0, 0, 0])
  expect((await Promise.all(asked)).map(Boolean)).toEqual([false, true])
  expect(closings()).toEqual([1, 1, 0])
})

it('closes everything in the end, even what is still being made', async () => {
  const { keeper, ask, closings } = setUp()
  await ask(10)
  const late = ask(20)
  keeper.close()
  expect(await late).toBeUndefined()
  expect(closings()).toEqual([1, 1])
})

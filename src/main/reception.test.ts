import { afterEach, expect, test, vi } from 'vitest'
import { openReception } from './reception'

const METHODS = ['startUp', 'quit']

function open(greet = undefined) {
  const channels = new Map()
  const heard = []
  const start = vi.fn(async (ipc) => {
    await new Promise((resolve) => (start.finish = resolve))
    for (const method of METHODS) ipc.handle(method, () => (heard.push(method), `real ${method}`))
  })
  const ipc = { handle: (method, listener) => channels.set(method, listener) }
  openReception(ipc, METHODS, { start, greet })
  return { ask: (method) => channels.get(method)({}), heard, start }
}

afterEach(() => vi.useRealTimers())

test('requests that come before the services are answered afterwards, in order', async () => {
  const { ask, heard, start } = open()
  expect(start).toHaveBeenCalledOnce()
  const early = [ask('quit'), ask('startUp')]
  start.finish()
  expect(await Promise.all(early)).toEqual(['real quit', 'real startUp'])
  expect(heard).toEqual(['quit', 'startUp'])
})

test('a greeting needs no services, which then start by themselves', async () => {
  vi.useFakeTimers()
  const { ask, start } = open(() => ({ greeted: true }))
  expect(await ask('startUp')).toEqual({ greeted: true })
  expect(start).not.toHaveBeenCalled()
  vi.runAllTimers()
  expect(start).toHaveBeenCalledOnce()
})

test.each(METHODS)('after a %s, a start is for the services to answer', async (first) => {
  const { ask, start } = open(() => ({ greeted: true }))
  void ask(first)
  const second = ask('startUp')
  start.finish()
  expect(await second).toBe('real startUp')
  expect(start).toHaveBeenCalledOnce()
})

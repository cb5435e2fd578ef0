import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { guardClosing } from './close-guard'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function guardedWindow() {
  const window = Object.assign(new EventEmitter(), { webContents: new EventEmitter() })
  const askPage = vi.fn()
  const setGuard = guardClosing(window, askPage)
  setGuard(true)
  function closes() {
    const event = new Event('close', { cancelable: true })
    window.emit('close', event)
    return !event.defaultPrevented
  }
  return { page: window.webContents, askPage, setGuard, closes }
}

it('asks the page at every attempt, for as long as the page answers', () => {
  const { askPage, setGuard, closes } = guardedWindow()
  expect([closes(), closes()]).toEqual([false, false])
  setGuard(true)
  vi.advanceTimersByTime(60_000)
  expect(closes()).toBe(false)
  expect(askPage).toHaveBeenCalledTimes(3)
  setGuard(false)
  expect(closes()).toBe(true)
})

it('gives way when the page does not answer', () => {
  const { closes } = guardedWindow()
  expect(closes()).toBe(false)
  vi.advanceTimersByTime(3001)
  expect(closes()).toBe(true)
})

it.each(['did-navigate', 'render-process-gone'])('has nothing to guard after %s', (event) => {
  const { page, closes } = guardedWindow()
  page.emit(event)
  expect(closes()).toBe(true)
})

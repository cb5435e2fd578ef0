import { createPinia } from 'pinia'
import { afterEach, expect, test, vi } from 'vitest'
import { useMessages } from './messages'

vi.mock('@renderer/audio/sound', () => ({ sound: { play: () => undefined } }))

afterEach(() => vi.useRealTimers())

test('a new screen clears the toasts that have been read, but no fresh one and no problem', () => {
  vi.useFakeTimers()
  const messages = useMessages(createPinia())
  messages.toast('Old')
  vi.advanceTimersByTime(2500)
  messages.toast('Fresh', 'reward')
  messages.toast('Wrong', 'problem')
  messages.dismissRead()
  expect(messages.toasts.map(({ text }) => text)).toEqual(['Fresh', 'Wrong'])
  vi.advanceTimersByTime(2500)
  messages.dismissRead()
  expect(messages.toasts.map(({ text }) => text)).toEqual(['Wrong'])
})

const textsOf = ({ toasts }) => toasts.map(({ text }) => text)

test('two equal rewards show as two, but a problem or a topic only once', () => {
  const messages = useMessages(createPinia())
  messages.toast('Muted', 'news', 'mute')
  messages.toast('Audible', 'news', 'mute')
  messages.toast('+40', 'reward')
  messages.toast('+40', 'reward')
  expect(textsOf(messages)).toEqual(['Audible', '+40', '+40'])
  messages.toast('Full', 'problem')
  messages.toast('Full', 'problem')
  expect(textsOf(messages)).toEqual(['+40', '+40', 'Full'])
})

test('a problem goes when something works', () => {
  const messages = useMessages(createPinia())
  messages.toast('Could not export', 'problem')
  messages.toast('Exported')
  expect(textsOf(messages)).toEqual(['Exported'])
})

test('dismissing brings on those that wait, unless the trainer has changed', () => {
  const messages = useMessages(createPinia())
  for (const text of 'abcdefg') messages.toast(text)
  messages.dismissShown()
  expect(textsOf(messages)).toEqual(['d', 'e', 'f'])
  messages.dismissAll()
  expect(textsOf(messages)).toEqual([])
})

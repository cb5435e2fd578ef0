import { createPinia } from 'pinia'
import { afterEach, expect, test, vi } from 'vitest'
import { useMessages } from './messages'

vi.mock('@renderer/audio/sound', () => ({ sound: { play: () => undefined } }))

afterEach(() => vi.useRealTimers())

test('a new screen clears the toasts that have been read, but no fresh one and no problem', () => {
  vi.useFakeTimers()
  const messages = useMessages(createPinia())
  messages.toast('Old')
  messages.toast('Wrong', 'problem')
  vi.advanceTimersByTime(2500)
  messages.toast('Fresh', 'reward')
  messages.dismissRead()
  expect(messages.toasts.map(({ text }) => text)).toEqual(['Wrong', 'Fresh'])
})

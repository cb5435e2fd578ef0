import type { Refusal, Reply } from '@shared/contract'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { sound } from '@renderer/audio/sound'
import { refusalText } from '@shared/translator'

const MOST_AT_ONCE = 3
const SHORTEST_TOAST_MS = 3500
const READING_MS_A_CHARACTER = 60

export interface Message {
  readonly id: number
  readonly text: string
  readonly tone: 'news' | 'reward' | 'problem'
}

/** Passing messages: toasts for everyone, and announcements for screen readers alone. */
export const useMessages = defineStore('messages', () => {
  const toasts = shallowRef<readonly Message[]>([])
  const announcements = shallowRef<readonly Message[]>([])
  const waiting: Message[] = []
  /** The toasts that have been on show for half their time. */
  const read = new WeakSet<Message>()
  let lastId = 0

  function showNext(): void {
    const next = toasts.value.length < MOST_AT_ONCE ? waiting.shift() : undefined
    if (!next) return
    toasts.value = [...toasts.value, next]
    const lifetime = SHORTEST_TOAST_MS + next.text.length * READING_MS_A_CHARACTER
    setTimeout(() => read.add(next), lifetime / 2)
    setTimeout(() => dismiss(next), lifetime)
  }

  function dismiss(message: Message): void {
    toasts.value = toasts.value.filter((shown) => shown !== message)
    showNext()
  }

  /** Old news does not follow the player to the next screen. */
  function dismissRead(): void {
    toasts.value.filter((shown) => read.has(shown) && shown.tone !== 'problem').forEach(dismiss)
  }

  function toast(text: string, tone: Message['tone'] = 'news'): void {
    if (waiting.some((queued) => queued.text === text)) return
    const others = toasts.value.filter((shown) => shown.text !== text)
    const message = { id: ++lastId, text, tone }
    // A problem can't wait its turn.
    toasts.value = tone === 'problem' ? others.slice(1 - MOST_AT_ONCE) : others
    waiting.splice(tone === 'problem' ? 0 : waiting.length, 0, message)
    showNext()
  }

  function announce(text: string): void {
    const message: Message = { id: ++lastId, text, tone: 'news' }
    announcements.value = [...announcements.value.slice(1 - MOST_AT_ONCE), message]
  }

  function refuse(refusal: Refusal): void {
    sound.play('refuse')
    toast(refusalText(refusal), 'problem')
  }

  /** Whether the reply is a value. If it is a refusal, the player is told. */
  function accept<Value>(reply: Reply<Value>): reply is Extract<Reply<Value>, { ok: true }> {
    if (!reply.ok) refuse(reply.error)
    return reply.ok
  }

  return { toasts, announcements, toast, dismiss, dismissRead, announce, refuse, accept }
})

import type { Refusal, Reply } from '@shared/contract'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { sound } from '@renderer/audio/sound'
import { currentLanguage, refusalText } from '@shared/translator'

const MOST_AT_ONCE = 3
const SHORTEST_TOAST_MS = 3500
const READING_MS_A_CHARACTER = 60

export interface Message {
  readonly id: number
  readonly text: string
  readonly tone: 'news' | 'reward' | 'problem'
  /** A toast takes the place of an earlier one on the same topic. */
  readonly topic?: string
}

/** Passing messages: toasts for everyone, and announcements for screen readers alone. */
export const useMessages = defineStore('messages', () => {
  const toasts = shallowRef<readonly Message[]>([])
  const announcements = shallowRef<readonly Message[]>([])
  let waiting: Message[] = []
  /** The toasts that have been on show for half their time. */
  const read = new WeakSet<Message>()
  let lastId = 0

  function showWaiting(): void {
    for (const next of waiting.splice(0, MOST_AT_ONCE - toasts.value.length)) {
      toasts.value = [...toasts.value, next]
      const lifetime = SHORTEST_TOAST_MS + next.text.length * READING_MS_A_CHARACTER
      setTimeout(() => read.add(next), lifetime / 2)
      setTimeout(() => dismiss(next), lifetime)
    }
  }

  function dismissEach(isOver: (message: Message) => boolean): void {
    waiting = waiting.filter((queued) => !isOver(queued))
    toasts.value = toasts.value.filter((shown) => !isOver(shown))
    showWaiting()
  }

  const dismiss = (message: Message): void => dismissEach((each) => each === message)

  /** Those that wait their turn come next. */
  const dismissShown = (): void => dismissEach((each) => toasts.value.includes(each))

  /** One trainer's news is not the next one's. */
  const dismissAll = (): void => dismissEach(() => true)

  /** What was put in one language's words does not stay on in another. */
  watch(currentLanguage, () => {
    dismissAll()
    announcements.value = []
  })

  /** Old news does not follow the player to the next screen. */
  const dismissRead = (): void => dismissEach((each) => read.has(each) && each.tone !== 'problem')

  /** Something has worked since, so they are no longer true. */
  const dismissProblems = (): void => dismissEach(({ tone }) => tone === 'problem')

  function toast(text: string, tone: Message['tone'] = 'news', topic?: string): void {
    const message = { id: ++lastId, text, tone, topic }
    const isOutdated = (other: Message): boolean =>
      other.tone === 'problem' || (topic !== undefined && other.topic === topic)
    waiting = waiting.filter((queued) => !isOutdated(queued))
    const others = toasts.value.filter((shown) => !isOutdated(shown))
    // A problem can't wait its turn.
    toasts.value = tone === 'problem' ? others.slice(1 - MOST_AT_ONCE) : others
    waiting.splice(tone === 'problem' ? 0 : waiting.length, 0, message)
    showWaiting()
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

  return {
    toasts,
    announcements,
    toast,
    dismiss,
    dismissShown,
    dismissAll,
    dismissRead,
    dismissProblems,
    announce,
    refuse,
    accept,
  }
})

import { RosterIndex } from '@game/roster/roster-index'
import type { Refusal, Reply } from '@shared/contract'
import type { Session, TrainerView, Played } from '@shared/views'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { bridge } from '../bridge'
import { useMessages } from './messages'

export interface ActOptions<Event> {
  /** Plays the events. The screen keeps the old state until it ends or calls `reveal`. */
  readonly present?: (events: readonly Event[], reveal: () => void) => unknown
  /** Shows a refusal in place. Without it, a refusal is a toast. */
  readonly refused?: (refusal: Refusal) => void
}

/** The trainer in play, as main last showed it. */
export const useGame = defineStore('game', () => {
  const messages = useMessages()
  const trainer = shallowRef<TrainerView>()
  const roster = shallowRef(new RosterIndex([]))
  /** From an action until its events have played. No other action is taken meanwhile. */
  const busy = ref(false)

  const openedAt = ref<number>()
  /** Nothing has been played since the trainer was opened. */
  const isJustOpened = computed(() => trainer.value?.revision === openedAt.value)

  function begin(session: Session | null): void {
    messages.dismissAll()
    trainer.value = session?.trainer
    openedAt.value = session?.trainer.revision
    roster.value = new RosterIndex(session?.roster ?? [])
  }

  async function act<Event>(
    ask: (revision: number) => Promise<Reply<Played<Event>>>,
    options: ActOptions<Event> = {},
  ): Promise<void> {
    if (busy.value || !trainer.value) return
    busy.value = true
    try {
      const reply = await ask(trainer.value.revision)
      if (!reply.ok) return (options.refused ?? messages.refuse)(reply.error)
      messages.dismissProblems()
      const reveal = (): void => void (trainer.value = reply.value.trainer)
      try {
        await options.present?.(reply.value.events, reveal)
      } finally {
        reveal()
      }
    } finally {
      busy.value = false
    }
  }

  async function refresh(): Promise<void> {
    const reply = await bridge.viewTrainer()
    if (messages.accept(reply)) trainer.value = reply.value
  }

  return { trainer, roster, busy, isJustOpened, begin, act, refresh }
})

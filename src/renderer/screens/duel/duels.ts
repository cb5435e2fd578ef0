import { viewDuel } from '@game/duel/duel'
import type { DuelEvent } from '@game/duel/events'
import type { LessonId } from '@game/duel/lessons'
import type { Move } from '@game/duel/moves'
import { findTurningPoint } from '@game/duel/turning-point'
import type { Reply, RequestOf } from '@shared/contract'
import type { DuelProgress } from '@shared/contracts/duel'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { bridge } from '@renderer/app/bridge'
import { router } from '@renderer/app/router'
import type { ActOptions } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'

type Start = (replace: boolean) => Promise<Reply<DuelProgress>>

/** The present duel and the finished lessons, as main last showed them. */
export const useDuels = defineStore('duels', () => {
  const messages = useMessages()
  const progress = shallowRef<DuelProgress>({ present: null, lessonsDone: [] })
  const present = computed(() => progress.value.present)
  const view = computed(() => present.value && viewDuel(present.value.duel))
  /** Searched for when it is first read. Null unless the computer has won or drawn. */
  const turningPoint = computed(() => present.value && findTurningPoint(present.value.duel))
  /** From a request until its events have played. No other is made meanwhile. */
  const busy = ref(false)
  /** Rises whenever a duel begins or is taken back, so that its stage can be set afresh. */
  const beginnings = ref(0)
  /** A start that waits for the player to agree to give up the unfinished duel. */
  const waitingStart = shallowRef<Start>()

  async function exclusively(work: () => Promise<unknown>): Promise<void> {
    if (busy.value) return
    busy.value = true
    try {
      await work()
    } finally {
      busy.value = false
    }
  }

  function take(reply: Reply<DuelProgress>): boolean {
    if (messages.accept(reply)) progress.value = reply.value
    return reply.ok
  }

  const refresh = async () => take(await bridge.viewDuels())

  const begin = (start: Start, replace = false) =>
    exclusively(async () => {
      const reply = await start(replace)
      const mustAsk = !reply.ok && reply.error.code === 'duel-unfinished'
      waitingStart.value = mustAsk ? start : undefined
      if (mustAsk || !take(reply)) return
      beginnings.value++
      await router.push('/duel/stage')
    })

  /** The round is saved before `present` is called. */
  const play = (move: Move, options: ActOptions<DuelEvent> = {}) =>
    exclusively(async () => {
      const reply = await bridge.playDuel({ move, turn: view.value?.turn ?? 0 })
      if (!reply.ok) {
        const tell = options.refused ?? messages.refuse
        tell(reply.error)
        if (reply.error.code === 'duel-moved-on' && (await refresh())) beginnings.value++
        return
      }
      const reveal = (): void => void (progress.value = reply.value)
      try {
        await options.present?.(reply.value.events, reveal)
      } finally {
        reveal()
      }
    })

  async function retryFromTurningPoint(): Promise<void> {
    const turn = turningPoint.value?.duel.moves.length
    if (turn !== undefined) await begin(() => bridge.retryDuel({ turn }))
  }

  return {
    progress,
    present,
    view,
    turningPoint,
    busy,
    beginnings,
    waitingStart,
    refresh,
    play,
    retryFromTurningPoint,
    start: (setup: Omit<RequestOf<'startDuel'>, 'replace'>) =>
      begin((replace) => bridge.startDuel({ ...setup, replace })),
    startLesson: (lesson: LessonId) => begin((replace) => bridge.startLesson({ lesson, replace })),
    confirmStart: () => waitingStart.value && begin(waitingStart.value, true),
    rematch: ({ swapped = true } = {}) => begin(() => bridge.rematchDuel({ swapped })),
    dismissNews: async () => take(await bridge.dismissDuelNews()),
    /** An unfinished duel waits to be resumed. */
    leave: () => router.push('/duel'),
  }
})

import type { RunAction } from '@game/gauntlet/actions'
import type { GauntletView } from '@game/gauntlet/view-types'
import type { Refusal, Reply, RequestOf } from '@shared/contract'
import type { GauntletReply } from '@shared/contracts/gauntlet'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { bridge } from '@renderer/app/bridge'
import { router } from '@renderer/app/router'
import { useGame } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'

type Origin = RequestOf<'startGauntlet'>['origin']

/** The open trainer's Gauntlet, as main last showed it. */
export const useGauntlet = defineStore('gauntlet', () => {
  const game = useGame()
  const messages = useMessages()
  const view = shallowRef<GauntletView>()
  const present = computed(() => view.value?.present ?? null)
  /** A start that waits for the player to agree to give up the unfinished run. */
  const waitingStart = shallowRef<Origin>()

  async function refresh(): Promise<boolean> {
    const reply = await bridge.viewGauntlet()
    if (!messages.accept(reply)) return false
    game.trainer = reply.value.trainer
    view.value = reply.value.gauntlet
    return true
  }

  /** Whether it was done. A press that comes while another is answered is dropped. */
  async function change(
    ask: (revision: number) => Promise<Reply<GauntletReply>>,
    refused: (refusal: Refusal) => void = messages.refuse,
  ): Promise<boolean> {
    let isDone = false
    const askAndShow = async (revision: number) => {
      const reply = await ask(revision)
      if (reply.ok) view.value = reply.value.gauntlet
      else if (reply.error.code === 'stale') await refresh()
      isDone = reply.ok
      return reply
    }
    await game.act(askAndShow, { refused })
    return isDone
  }

  /** Gives back a refusal, unless all that stands in the way is an unfinished run. */
  async function tryToStart(origin: Origin, replace = false): Promise<Refusal | undefined> {
    let refusal: Refusal | undefined
    waitingStart.value = undefined
    const isDone = await change(
      (revision) => bridge.startGauntlet({ revision, origin, replace }),
      (error) => {
        if (error.code === 'gauntlet-unfinished') waitingStart.value = origin
        else refusal = error
      },
    )
    if (isDone) await router.push('/gauntlet/run')
    return refusal
  }

  async function start(origin: Origin, replace = false): Promise<void> {
    const refusal = await tryToStart(origin, replace)
    if (refusal) messages.refuse(refusal)
  }

  async function close(): Promise<void> {
    await router.push('/gauntlet')
    await change((revision) => bridge.closeGauntlet({ revision }))
  }

  return {
    ...{ view, present, waitingStart },
    ...{ refresh, tryToStart, start, close },
    play: (action: RunAction) => change((revision) => bridge.playGauntlet({ revision, action })),
    giveUp: () => change((revision) => bridge.giveUpGauntlet({ revision })),
  }
})

import type { Duel } from '@game/duel/duel'
import type { RunSummary } from '@game/gauntlet/view-types'
import type { ReplayedRun } from '@shared/contracts/gauntlet'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { router } from '@renderer/app/router'

/** A finished run, from the history or from a code. Only the history has a summary. */
export interface RunRecord extends ReplayedRun {
  readonly daily: string | null
  readonly summary?: RunSummary
}

const here = (): string => router.currentRoute.value.fullPath

/** The finished run and the duel that are being looked at, each with the way back from it. */
export const useLookingBack = defineStore('looking back', () => {
  const opened = shallowRef<{ record: RunRecord; back: string }>()
  const watched = shallowRef<{ duel: Duel; title: string; back: string }>()

  async function open(record: RunRecord): Promise<void> {
    opened.value = { record, back: here() }
    await router.push('/gauntlet/record')
  }

  async function watch(duel: Duel, title: string): Promise<void> {
    watched.value = { duel, title, back: here() }
    await router.push('/gauntlet/replay')
  }

  return { opened, watched, open, watch }
})

import type { AdventureEvent } from '@game/adventure/events'
import type { AdventureAction } from '@game/adventure/state'
import { worldOf, type World } from '@game/adventure/world/world'
import type { Refusal } from '@shared/contract'
import { nextTick } from 'vue'
import { bridge } from '@renderer/app/bridge'
import { router } from '@renderer/app/router'
import { useGame, type ActOptions } from '@renderer/app/stores/game'
import { useOpenGame } from '@renderer/app/stores/open-game'
import { tellNews } from './news'

export const useAdventure = () => useOpenGame('adventure')

/** What follows from the trainer's roster: species, families and habitats. */
export const useWorld = (): World => worldOf(useGame().roster)

/**
 * Takes an action, and tells whether it was accepted. Unlocks and rewards wait until `present` has
 * finished, so that they never interrupt a throw.
 */
export async function playAdventure(
  action: AdventureAction,
  { present, refused }: ActOptions<AdventureEvent> = {},
): Promise<boolean> {
  let happened: readonly AdventureEvent[] | undefined
  await useGame().act((revision) => bridge.playAdventure({ revision, action }), {
    refused,
    present(events, reveal) {
      happened = events
      return present?.(events, reveal)
    },
  })
  if (!happened) return false

  tellNews(happened)
  const date = happened.find((event) => event.type === 'expedition-finished')?.result.date
  // After the router has followed the new state, so that this is where it ends up.
  if (date) await nextTick(() => router.push({ path: '/adventure/expedition', query: { date } }))
  return true
}

/** For a field that shows its own refusal. */
export async function refusalOf(action: AdventureAction): Promise<Refusal | undefined> {
  let refusal: Refusal | undefined
  await playAdventure(action, { refused: (reason) => (refusal = reason) })
  return refusal
}

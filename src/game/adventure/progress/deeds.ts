import { memoise } from '../../lib/memoise'
import type { AdventureGame, OwnedMonster } from '../state'
import type { Deeds } from '../view-types'
import { tasksDone } from './research'

/** A duel is a longer thing to go through together than a catch. */
const CATCHES_TO_A_DUEL = 3

const sharedWith = ({ catches = 0, wins = 0 }: OwnedMonster): number =>
  catches + CATCHES_TO_A_DUEL * wins

const closer = (best: OwnedMonster | null, other: OwnedMonster | null): OwnedMonster | null =>
  other && (!best || sharedWith(other) > sharedWith(best)) ? other : best

const closestAmong = memoise((monsters: readonly OwnedMonster[]) => monsters.reduce(closer, null))

export const secretsFound = ({ habitats }: AdventureGame): number =>
  habitats.filter(({ secretFound }) => secretFound).length

export function deedsOf(game: AdventureGame): Deeds {
  const { duelsWon = 0, evolutions = 0, requests = 0, gleamingCatches = 0 } = game.counters
  return {
    partner: closer(closestAmong(game.party), closestAmong(game.ranch)),
    starter: game.caught[0] ?? null,
    route: game.habitats.map(({ habitat }) => habitat),
    duelsWon,
    evolutions,
    secrets: secretsFound(game),
    researchTasks: tasksDone(game),
    requests,
    gleaming: gleamingCatches,
  }
}

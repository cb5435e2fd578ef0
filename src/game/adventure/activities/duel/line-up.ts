import { atRank, cardOf, type Rank } from '../../../duel/cards'
import type { Level } from '../../../duel/players'
import type { Team } from '../../../duel/team'
import type { TwistId } from '../../../duel/twists/twists'
import { hashText } from '../../../lib/hash'
import type { Place } from '../../ids'
import type { AdventureGame } from '../../state'
import type { MaybeRefusal, Turn } from '../../turn'
import type { Species, World } from '../../world/world'

/** An opponent on the middle difficulty, before any loss has tired it. */
export interface LineUp {
  readonly place: Place
  /** Against a trainer who can field fewer, only the last so many take part. */
  readonly team: Team
  readonly twists: readonly TwistId[]
  readonly level: Level
  /** Of each card's health. */
  readonly healthPercent: number
  /** For the first win. */
  readonly coins: number
}

/** All that sets one kind of opponent apart. */
export interface OpponentRules<Each> {
  /** Why it can't be challenged now. It is `no-such-opponent` where `lineUp` would have nobody. */
  refusal(game: AdventureGame, world: World, opponent: Each): MaybeRefusal
  lineUp(game: AdventureGame, world: World, opponent: Each): LineUp
  /** After every win that is not practice, once it has been recorded and paid for. */
  onWin?(turn: Turn, opponent: Each): void
  /** When the trainer goes on from such a win. */
  afterWin?(turn: Turn, opponent: Each): void
}

export interface Draft {
  /** Of the team, in order. */
  readonly ranks: readonly Rank[]
  /** Anybody but the finale stands in where these are too few. */
  readonly from: readonly Species[]
  /** For the last place but one, where that is not to be filled like the others. */
  readonly second?: readonly Species[]
  /** Takes the last place. */
  readonly ace?: Species
  /** The same text gives the same team. With the game's `season` in it, games differ. */
  readonly seed: string
}

/** Fills each place with a species of about that rank, fielded at exactly that rank. */
export function draftTeam(world: World, { ranks, from, second = [], ace, seed }: Draft): Team {
  const chosen: Species[] = ace ? [ace] : []
  const isFree = (species: Species): boolean => !chosen.includes(species)
  const cards = ranks.toReversed().flatMap((rank, place) => {
    if (ace && place === 0) return atRank(cardOf(world.roster, ace.name), rank)
    const anybody = world.species.filter((each) => each !== world.finale)
    const candidates =
      [place === 1 ? second : [], from, anybody]
        .map((group) => group.filter(isFree))
        .find((group) => group.length > 0) ?? []
    const [species] = nearest(candidates, rank, world, seed)
    if (!species) return []
    chosen.push(species)
    return atRank(cardOf(world.roster, species.name), rank)
  })
  const alone = atRank(cardOf(world.roster, world.finale.name), ranks.at(-1) ?? 1)
  return cards.length > 0 ? cards.toReversed() : [alone]
}

function nearest(species: readonly Species[], rank: Rank, world: World, seed: string): Species[] {
  return species
    .map((each) => ({
      each,
      distance: Math.abs(cardOf(world.roster, each.name).rank - rank),
      luck: hashText(`${each.name} ${seed}`),
    }))
    .sort((a, b) => a.distance - b.distance || a.luck - b.luck)
    .map(({ each }) => each)
}

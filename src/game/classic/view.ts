import { oddsOf, type Odds } from '../throw/throw'
import type { Monster } from '../roster/monster'
import type { RosterIndex } from '../roster/roster-index'
import { classicTerms } from './exploring'
import type { ClassicGame } from './schema'

interface EncounterView {
  readonly monster: Monster
  readonly odds: Odds
}

/** What the player may know of a game: everything but the generator. */
export interface ClassicView {
  readonly rules: 'classic'
  readonly capsules: number
  readonly party: readonly Monster[]
  /** The one whom `undo-release` would bring back. */
  readonly justReleased: Monster | null
  readonly encounter: EncounterView | null
  readonly catches: number
}

export function viewEncounter(monster: Monster, roster: RosterIndex): EncounterView {
  return { monster, odds: oddsOf(classicTerms(monster, roster)) }
}

export function viewClassic(game: ClassicGame, roster: RosterIndex): ClassicView {
  const { activity } = game
  return {
    rules: game.rules,
    capsules: game.capsules,
    party: game.party.map((name) => roster.named(name)),
    justReleased: game.lastRelease ? roster.named(game.lastRelease.name) : null,
    encounter: activity.type === 'camp' ? null : viewEncounter(roster.named(activity.name), roster),
    catches: game.catches,
  }
}

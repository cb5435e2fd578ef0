import { fitsAdventureRoster, startAdventure } from './adventure/play'
import type { AdventureGame } from './adventure/state'
import { viewAdventure, type AdventureView } from './adventure/view'
import { fitsClassicRoster, startClassic } from './classic/classic'
import type { ClassicGame } from './classic/schema'
import { viewClassic, type ClassicView } from './classic/view'
import type { RosterIndex } from './roster/roster-index'
import type { RuleSet } from './rule-set-ids'

export type Game = ClassicGame | AdventureGame
export type GameView = ClassicView | AdventureView
export type { RuleSet }

export function startGame(rules: RuleSet, seed: number, roster: RosterIndex): Game {
  return rules === 'classic' ? startClassic(seed) : startAdventure(seed, roster)
}

/** `today` is the player's own date, as YYYY-MM-DD. */
export function viewGame(game: Game, roster: RosterIndex, today: string): GameView {
  return game.rules === 'classic' ? viewClassic(game, roster) : viewAdventure(game, roster, today)
}

/** Whether the roster has everything that the game names. */
export function fitsRoster(game: Game, roster: RosterIndex): boolean {
  return game.rules === 'classic'
    ? fitsClassicRoster(game, roster)
    : fitsAdventureRoster(game, roster)
}

export function partyNames({ party }: Game): string[] {
  return party.map((member) => (typeof member === 'string' ? member : member.name))
}

import { loadAdventure } from './adventure/loading'
import { startAdventure } from './adventure/play'
import type { AdventureGame } from './adventure/state'
import { viewAdventure, type AdventureView } from './adventure/view'
import { loadClassic, startClassic } from './classic/classic'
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

/** A saved game, ready to play. Undefined if it names something that the roster lacks. */
export function loadGame(game: Game, roster: RosterIndex): Game | undefined {
  return game.rules === 'classic' ? loadClassic(game, roster) : loadAdventure(game, roster)
}

export function partyNames({ party }: Game): string[] {
  return party.map((member) => (typeof member === 'string' ? member : member.name))
}

/** In the party and on the ranch. */
export function ownedNames(game: Game): string[] {
  const ranch = game.rules === 'adventure' ? game.ranch : []
  return [...partyNames(game), ...ranch.map(({ name }) => name)]
}

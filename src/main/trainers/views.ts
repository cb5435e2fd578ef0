import type { RosterIndex } from '@game/roster/roster-index'
import { partyNames, viewGame } from '@game/rule-sets'
import type { Session, Snapshot, TrainerSummary, TrainerView } from '@shared/views'
import type { SavedState, Trainer } from '../formats/save-format'
import type { GoodCopy } from '../storage/best-copy'
import { localDate } from './clock'

/** A trainer as it was loaded. */
interface Loaded {
  readonly state: SavedState
  readonly roster: RosterIndex
}

export function viewOf({ state, roster }: Loaded, now: number): TrainerView {
  const { name, look, sequence, game, bestRuns } = state
  return { name, look, revision: sequence, game: viewGame(game, roster, localDate(now)), bestRuns }
}

export function sessionOf(save: Loaded, now: number): Session {
  return { trainer: viewOf(save, now), roster: save.roster.monsters }
}

export function summaryOf(id: string, { state, roster }: Loaded): TrainerSummary {
  return { id, ...snapshotOf(state, roster) }
}

export function snapshotOf({ name, look, game, playedAt }: Trainer, roster: RosterIndex): Snapshot {
  const party = partyNames(game).map((member) => roster.named(member))
  const monsters = game.party.length + (game.rules === 'adventure' ? game.ranch.length : 0)
  const progress =
    game.rules === 'adventure'
      ? { species: game.caught.length, coins: game.coins }
      : { catches: game.catches, capsules: game.capsules }
  return { name, look, rules: game.rules, party, playedAt, monsters, progress }
}

/** Of a state that is not the trainer's present one. */
export function snapshotOfCopy(copy: GoodCopy<SavedState>, roster: RosterIndex): Snapshot {
  return { ...snapshotOf(copy.value, roster), isAltered: copy.checksum === 'wrong' }
}

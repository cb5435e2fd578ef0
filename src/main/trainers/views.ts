import { viewGame } from '@game/rule-sets'
import type { Session, TrainerSummary, TrainerView } from '@shared/views'
import { outlineOf } from './snapshot'
import type { TrainerSave } from './trainer-save'

/** The player's own date, as YYYY-MM-DD. */
export function localDate(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000
  return new Date(local).toISOString().slice(0, 'YYYY-MM-DD'.length)
}

export function viewOf({ state, roster }: TrainerSave, now: number): TrainerView {
  const { name, sequence, game, bestRuns } = state
  return { name, revision: sequence, game: viewGame(game, roster, localDate(now)), bestRuns }
}

export function sessionOf(save: TrainerSave, now: number): Session {
  return { trainer: viewOf(save, now), roster: save.roster.monsters }
}

export function summaryOf(id: string, { state, roster }: TrainerSave): TrainerSummary {
  return { id, ...outlineOf(state, roster) }
}

import type { RosterIndex } from '@game/roster/roster-index'
import { partyNames } from '@game/rule-sets'
import type { Snapshot, TrainerSummary } from '@shared/views'
import type { Trainer } from '../formats/save-format'

/** What a summary and a snapshot both tell. */
export function outlineOf(
  { name, game, playedAt }: Trainer,
  roster: RosterIndex,
): Omit<TrainerSummary, 'id'> {
  const party = partyNames(game).map((member) => roster.named(member))
  return { name, rules: game.rules, party, playedAt }
}

export function snapshotOf(trainer: Trainer, roster: RosterIndex): Snapshot {
  const { game } = trainer
  const monsters = game.party.length + (game.rules === 'adventure' ? game.ranch.length : 0)
  return { ...outlineOf(trainer, roster), monsters }
}

import type { RosterIndex } from '@game/roster/roster-index'
import { partyNames } from '@game/rule-sets'
import type { Snapshot } from '@shared/views'
import type { Trainer } from './save-format'

export function snapshotOf({ name, game, playedAt }: Trainer, roster: RosterIndex): Snapshot {
  const party = partyNames(game).map((member) => roster.named(member))
  const monsters = party.length + (game.rules === 'adventure' ? game.ranch.length : 0)
  return { name, rules: game.rules, party, monsters, playedAt }
}

import { ok, refuse, type Result } from '../lib/result'
import type { RosterIndex } from '../roster/roster-index'
import { MAX_CAPSULES } from '../trainer/trainer'
import type { AmountRefusal, ClassicResult } from './events'
import type { ClassicGame } from './schema'

export function checkAmount(amount: number, capsules: number): Result<number, AmountRefusal> {
  const room = MAX_CAPSULES - capsules
  if (room === 0) return refuse({ code: 'bag-full', most: MAX_CAPSULES })
  if (!Number.isInteger(amount)) return refuse({ code: 'amount-not-whole', room })
  if (amount < 1) return refuse({ code: 'amount-too-small', room })
  if (amount > room) return refuse({ code: 'amount-too-large', room, most: MAX_CAPSULES })
  return ok(amount)
}

export function buy(game: ClassicGame, amount: number): ClassicResult {
  const checked = checkAmount(amount, game.capsules)
  if (!checked.ok) return checked
  return ok({
    state: { ...game, capsules: game.capsules + amount },
    events: [{ type: 'bought', amount }],
  })
}

export function release(game: ClassicGame, position: number, roster: RosterIndex): ClassicResult {
  const name = game.party[position]
  if (name === undefined) return refuse({ code: 'not-in-party' })
  return ok({
    state: { ...game, party: game.party.toSpliced(position, 1), lastRelease: { name, position } },
    events: [{ type: 'released', monster: roster.named(name) }],
  })
}

export function undoRelease(
  game: ClassicGame,
  lastRelease: ClassicGame['lastRelease'],
  roster: RosterIndex,
): ClassicResult {
  if (!lastRelease) return refuse({ code: 'nothing-to-undo' })
  const { name, position } = lastRelease
  return ok({
    state: { ...game, party: game.party.toSpliced(position, 0, name) },
    events: [{ type: 'release-undone', monster: roster.named(name) }],
  })
}

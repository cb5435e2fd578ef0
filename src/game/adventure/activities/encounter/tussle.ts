import { atRank, cardOf, withNickname, withTrick, type Card } from '../../../duel/cards'
import { MOVES, type Move } from '../../../duel/moves'
import { PLAYERS } from '../../../duel/players'
import {
  activeOf,
  openingPosition,
  outcomeOf,
  refusalOf,
  startSide,
  type Position,
} from '../../../duel/position'
import { positionAfter } from '../../../duel/round'
import { TUSSLE_ROUNDS } from '../../limits'
import { growthOf } from '../../ranch/bond'
import type { OwnedMonster, TussleRecord } from '../../state'
import type { Species, World } from '../../world/world'

/** From this rarity a monster can be tussled with, and loses patience with throws. */
export const RARE = 3

/** A tussle between two rounds, or before its first. The partner has seat 0. */
export interface Tussle {
  readonly record: TussleRecord
  readonly position: Position
}

export const wildOf = ({ position }: Tussle) => activeOf(position.sides[1])

export const wildMove = ({ position }: Tussle): Move => PLAYERS.careful(position, null)

export const roundsLeft = ({ record, position }: Tussle): number =>
  outcomeOf(position) === null ? Math.max(TUSSLE_ROUNDS - record.answers.length, 0) : 0

/** A partner always stands at the highest rank that its bond allows. */
export function unbegunWith(partner: OwnedMonster, world: World): TussleRecord {
  const { card, topRank } = growthOf(partner, world)
  return { partnerId: partner.id, name: card.name, rank: topRank, trick: card.trick, answers: [] }
}

export function afterRound(tussle: Tussle, shown: Move, answer: Move): Tussle {
  const { record, position } = tussle
  return {
    record: { ...record, answers: [...record.answers, answer] },
    position: positionAfter(position, shown, answer),
  }
}

/** Of all the ways to play one or more further rounds, one that leaves it weakest but standing. */
export function mostTiring(tussle: Tussle): Tussle | undefined {
  if (roundsLeft(tussle) === 0) return undefined
  const shown = wildMove(tussle)
  return MOVES.filter((answer) => !refusalOf(tussle.position.sides[0], answer))
    .map((answer) => afterRound(tussle, shown, answer))
    .filter((next) => wildOf(next).health > 0)
    .flatMap((next) => [next, mostTiring(next) ?? next])
    .sort((a, b) => wildOf(a).health - wildOf(b).health)[0]
}

const alone = (card: Card) => startSide([card], { spare: 0 })

/** Answers that today's duel rules would not allow, or would make it faint by, are left out. */
export function replayTussle(
  record: TussleRecord,
  wild: Species,
  world: World,
  nickname?: string,
): Tussle {
  const partner = withTrick(atRank(cardOf(world.roster, record.name), record.rank), record.trick)
  const position = openingPosition([
    alone(withNickname(partner, nickname)),
    alone({ ...cardOf(world.roster, wild.name), isWild: true }),
  ])
  let tussle: Tussle = { record: { ...record, answers: [] }, position }
  for (const answer of record.answers) {
    if (roundsLeft(tussle) === 0 || refusalOf(tussle.position.sides[0], answer)) break
    const next = afterRound(tussle, wildMove(tussle), answer)
    if (wildOf(next).health === 0) break
    tussle = next
  }
  return tussle
}

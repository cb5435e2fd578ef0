import { atRank, cardsOf, RANKS, withTrick } from '../duel/cards'
import { playMove, replayValid, startDuel, type Duel } from '../duel/duel'
import { seatToMove } from '../duel/forecast'
import { TRICKS, type Move } from '../duel/moves'
import { LEVELS } from '../duel/players'
import { healthOf, legalMoves, outcomeOf, type Outcome } from '../duel/position'
import { rankTotal, TEAM_CAP, TEAM_SIZE, type Team } from '../duel/team'
import type { RosterIndex } from '../roster/roster-index'
import type { Field, FieldReader } from './digits'

const COMPUTERS = [null, ...LEVELS]
const SCORES = 1024

export interface FinishedDuel {
  readonly duel: Duel
  readonly outcome: Outcome
  readonly rounds: number
  /** Seat 0's health that was left, less seat 1's. */
  readonly score: number
}

const fieldOf = <Item>(item: Item, items: readonly Item[]): Field => ({
  choice: items.indexOf(item),
  among: items.length,
})

function readItem<Item>(read: FieldReader, items: readonly Item[]): Item {
  return items[read(items.length)] as Item
}

export function teamFields(team: Team, roster: RosterIndex): Field[] {
  const names = roster.monsters.map(({ name }) => name)
  return [
    { choice: team.length - 1, among: TEAM_SIZE },
    ...team.flatMap(({ name, rank, trick }) => [
      fieldOf(name, names),
      fieldOf(rank, RANKS),
      fieldOf(trick, TRICKS),
    ]),
  ]
}

/** Undefined unless the team is legal. */
export function readTeam(read: FieldReader, roster: RosterIndex): Team | undefined {
  const team = Array.from({ length: read(TEAM_SIZE) + 1 }, () => {
    const card = readItem(read, cardsOf(roster))
    return withTrick(atRank(card, readItem(read, RANKS)), readItem(read, TRICKS))
  })
  const repeats = new Set(team.map(({ name }) => name)).size < team.length
  return repeats || rankTotal(team) > TEAM_CAP ? undefined : team
}

/** The computer's moves are left out, so a code can't make it play badly. */
export function duelFields(duel: Duel, roster: RosterIndex): Field[] {
  const teams = duel.start.sides.map(({ team }) => team.map(({ card }) => card))
  const moves = replayValid(duel).rounds.flatMap(({ before, shown, answer }) => {
    const chosen = (move: Move, after: Move | null) =>
      fieldOf(move, legalMoves(before.sides[seatToMove(before, after)]))
    return [...(duel.computer ? [] : [chosen(shown, null)]), chosen(answer, shown)]
  })
  return [
    fieldOf(duel.computer, COMPUTERS),
    ...teams.flatMap((team) => teamFields(team, roster)),
    ...moves,
    { choice: (finishOf(duel)?.score ?? 0) + SCORES / 2, among: SCORES },
  ]
}

export function readDuel(read: FieldReader, roster: RosterIndex): FinishedDuel | undefined {
  const computer = readItem(read, COMPUTERS)
  const [first, second] = [readTeam(read, roster), readTeam(read, roster)]
  if (!first || !second) return undefined
  let duel = startDuel([first, second], computer)
  while (!finishOf(duel)) {
    const { position, shown } = replayValid(duel)
    const move = readItem(read, legalMoves(position.sides[seatToMove(position, shown)]))
    const played = playMove(duel, move, duel.moves.length)
    if (!played.ok) return undefined
    duel = played.value.state
  }
  return finishOf(duel)
}

function finishOf(duel: Duel): FinishedDuel | undefined {
  const { position, rounds } = replayValid(duel)
  const outcome = outcomeOf(position)
  const score = healthOf(position.sides[0]) - healthOf(position.sides[1])
  return outcome === null ? undefined : { duel, outcome, rounds: rounds.length, score }
}

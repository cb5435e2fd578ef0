import { cardsOf, type Card } from '@game/duel/cards'
import { randomTeam } from '@game/duel/drafting'
import { kindOf, MOVE_KINDS, type MoveKind } from '@game/duel/moves'
import { PLAYERS, playOut, randomPlayer, type Player } from '@game/duel/players'
import {
  legalMoves,
  openingPosition,
  otherSeat,
  outcomeOf,
  SEATS,
  startSide,
} from '@game/duel/position'
import type { Pair, Seat, Side } from '@game/duel/position'
import type { Team } from '@game/duel/team'
import type { RosterIndex } from '@game/roster/roster-index'
import type { Duellist, DuelOptions } from './options'
import { median, percent, rounded, sum, table, type Simulation } from './report'

/** How many of the best and of the worst the text lists. The JSON has them all. */
const ENDS_LISTED = 8

interface Played {
  /** The player's, and the opponent's. */
  readonly teams: Pair<Team>
  /** The player's: 1 for a win, and a half for a draw. */
  readonly score: number
  readonly rounds: number
}

/** Each run draws its teams, and the player plays its own from both seats. */
export function duelSimulation(roster: RosterIndex, options: DuelOptions): Simulation {
  const cards = cardsOf(roster)
  const duels: Played[] = []
  const moves = { strike: 0, signature: 0, trick: 0, guard: 0, swap: 0 }
  return {
    play(seed) {
      const team = randomTeam(cards, 4 * seed)
      const rivals = options.teams === 'equal' ? team : randomTeam(cards, 4 * seed + 1)
      const player = watched(duellist(options.player, 4 * seed + 2), options.without, moves)
      const opponent = duellist(options.against, 4 * seed + 3)
      const twists = options.twist ? [options.twist] : []
      const sides = [startSide(team), startSide(rivals, { twists })] as const
      for (const seat of SEATS) {
        const start = openingPosition(seated(seat, ...sides), options.shows === 'turns')
        const end = playOut(
          start.takeTurns ? start : { ...start, shows: otherSeat(seat) },
          seated(seat, player, opponent),
        )
        const outcome = outcomeOf(end)
        const score = outcome === 'draw' ? 0.5 : Number(outcome === seat)
        duels.push({ teams: [team, rivals], score, rounds: end.round - 1 })
      }
    },
    report: () => reportOn(duels, moves, options),
  }
}

const duellist = (name: Duellist, seed: number): Player =>
  name === 'random' ? randomPlayer(seed) : PLAYERS[name]

const seated = <Each>(seat: Seat, own: Each, other: Each): Pair<Each> =>
  seat === 0 ? [own, other] : [other, own]

/** Counts a player's moves, and denies it one kind unless it has no other. */
function watched(
  player: Player,
  denied: MoveKind | null,
  counts: Record<MoveKind, number>,
): Player {
  const movesOf = (side: Side) => {
    const legal = legalMoves(side)
    const allowed = legal.filter((move) => kindOf(move) !== denied)
    return allowed.length > 0 ? allowed : legal
  }
  return (position, shown) => {
    const move = player(position, shown, denied ? movesOf : legalMoves)
    counts[kindOf(move)]++
    return move
  }
}

function reportOn(duels: readonly Played[], moves: Record<MoveKind, number>, options: DuelOptions) {
  const { rules, player, against, teams, shows, without, twist } = options
  const rounds = duels.map((duel) => duel.rounds)
  const share = (part: number, whole: number): number => rounded(part / whole, 4)
  const figures = {
    ...{ rules, player, against, teams, shows, without, twist },
    runs: duels.length / SEATS.length,
    duels: duels.length,
    winRate: share(sum(duels.map(({ score }) => score)), duels.length),
    drawRate: share(duels.filter(({ score }) => score === 0.5).length, duels.length),
    medianRounds: median(rounds),
    mostRounds: rounds.reduce((most, each) => Math.max(most, each)),
    moveShares: Object.fromEntries(
      MOVE_KINDS.map((kind) => [kind, share(moves[kind], sum(rounds))]),
    ),
  }
  const lines = [
    `Duels, ${player}${without ? ` without ${without}` : ''} against ${against}${twist ? ` with ${twist}` : ''}, ${teams} teams`,
    ...table([
      ['Duels', figures.duels],
      ['Won, a draw counting half', percent(figures.winRate)],
      ['Drawn', percent(figures.drawRate)],
      ['Rounds, median', figures.medianRounds],
      ['Rounds, most', figures.mostRounds],
      ...Object.entries(figures.moveShares).map(([kind, part]) => [
        `Moves, ${kind}`,
        percent(part),
      ]),
    ]),
  ]
  if (teams === 'equal') return { figures, lines }

  const winRateByType = winRatesBy(duels, ({ type }) => type)
  const winRateBySpecies = winRatesBy(duels, ({ name }) => name)
  const winRateByRank = winRatesBy(duels, ({ rank }) => String(rank))
  const winRateByTrick = winRatesBy(duels, ({ trick }) => trick)
  return {
    figures: { ...figures, winRateByType, winRateByRank, winRateByTrick, winRateBySpecies },
    lines: [
      ...lines,
      ...listing('Type', winRateByType),
      ...listing('Rank', winRateByRank),
      ...listing('Trick', winRateByTrick),
      ...listing('Species', winRateBySpecies),
    ],
  }
}

/** Each member of both teams counts its team's score once. */
function winRatesBy(duels: readonly Played[], groupOf: (card: Card) => string) {
  const tallies = new Map<string, { score: number; duels: number }>()
  const count = (card: Card, score: number): void => {
    const tally = tallies.get(groupOf(card)) ?? { score: 0, duels: 0 }
    tallies.set(groupOf(card), { score: tally.score + score, duels: tally.duels + 1 })
  }
  for (const { teams, score } of duels) {
    for (const card of teams[0]) count(card, score)
    for (const card of teams[1]) count(card, 1 - score)
  }
  const rates = [...tallies].map(
    ([group, { score, duels }]) => [group, rounded(score / duels, 4)] as const,
  )
  return Object.fromEntries(rates.sort(([, a], [, b]) => b - a))
}

function listing(heading: string, rates: Record<string, number>): string[] {
  const rows = Object.entries(rates).map(([group, rate]) => [group, percent(rate)])
  const between = rows.length - 2 * ENDS_LISTED
  if (between > 1) rows.splice(ENDS_LISTED, between, [`(${between} more)`])
  return ['', ...table([[heading, 'Won'], ...rows])]
}

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cardsOf } from './cards'
import { randomTeam } from './drafting'
import { duelFrom, playMove, startDuel, viewDuel } from './duel'
import { LEVELS, PLAYERS, randomPlayer } from './players'
import { isStanding, legalMoves, openingPosition, outcomeOf, startSide } from './position'
import { positionAfter } from './round'
import { duelSchema } from './schema'
import { roster } from './testing/positions'
import { findTurningPoint } from './turning-point'
import { TWIST_IDS } from './twists/twists'

const teamsOf = (seed) => [seed, seed + 1].map((each) => randomTeam(cardsOf(roster), each))
const reloaded = (duel) => duelSchema.parse(JSON.parse(JSON.stringify(duel)))
const play = (duel, move) => playMove(duel, move, duel.moves.length).value.state

function finish(start, player, afterMove = (duel) => duel) {
  let duel = start
  for (let view = viewDuel(duel); view.outcome === null; view = viewDuel(duel)) {
    expect(view.position.round).toBeLessThan(60)
    duel = afterMove(play(duel, player(view.position, view.intent?.move ?? null)), view)
  }
  return duel
}

const someTwists = fc.oneof(
  fc.constant([]),
  fc.shuffledSubarray(TWIST_IDS, { maxLength: 4 }),
  fc.shuffledSubarray(TWIST_IDS),
)
const twistedStart = (seed, twists, takeTurns) =>
  openingPosition(
    teamsOf(seed).map((team, seat) => startSide(team, { twists: twists[seat] })),
    takeTurns,
  )

const forAnyDuel = (check) =>
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(null, ...LEVELS),
      fc.tuple(someTwists, someTwists),
      (seed, computer, twists) => {
        check(duelFrom(twistedStart(seed, twists, !computer), computer), seed)
      },
    ),
    { numRuns: 40 },
  )

test('saving and reloading after every move changes nothing', () => {
  forAnyDuel((start, seed) => {
    expect(finish(start, randomPlayer(seed), reloaded)).toEqual(finish(start, randomPlayer(seed)))
  })
})

test('the forecast is the result, and what a search foresees', () => {
  forAnyDuel((start, seed) =>
    finish(start, randomPlayer(seed), (duel, { choices, turn, intent, position: before }) => {
      if (!intent) return duel
      const { forecast, move } = choices.find((choice) => choice.move === duel.moves[turn])
      const { position, rounds, outcome } = viewDuel(duel)
      expect(forecast).toMatchObject({ position, outcome, events: rounds.at(-1).events })
      expect(positionAfter(before, intent.move, move)).toEqual(position)
      return duel
    }),
  )
})

test('the events alone tell every health, spark, entrance and ending', () => {
  forAnyDuel((start, seed) => {
    const { rounds, position, outcome } = viewDuel(finish(start, randomPlayer(seed)))
    const told = JSON.parse(JSON.stringify(start.start.sides))
    for (const event of rounds.flatMap(({ events }) => events)) {
      if ('health' in event) told[event.seat].team[event.slot].health = event.health
      if (event.type === 'sparks') told[event.seat].sparks += event.change
      if (event.type === 'enter') told[event.seat].active = event.slot
    }
    const seen = ({ team, sparks, active }) => [team.map(({ health }) => health), sparks, active]
    expect(told.map(seen)).toEqual(position.sides.map(seen))
    expect(rounds.at(-1).events.at(-1)).toEqual({ type: 'end', outcome })
  })
})

test('a duel ends even if both sides only stall', () => {
  const stall = (position, shown) =>
    PLAYERS.careful(position, shown, ({ team, active, lastMove }) => {
      const other = team.findIndex(({ health }, slot) => health > 0 && slot !== active)
      return [other >= 0 ? `swap${other}` : lastMove === 'guard' ? 'strike' : 'guard']
    })
  const { position } = viewDuel(finish(startDuel(teamsOf(1), null), stall))
  expect(position.round).toBeGreaterThan(16)
})

test('no twists make a duel endless, or leave the ring empty', () => {
  /** Both sides play for the longest duel: they keep as much health in it as they can. */
  const stall = (position) => {
    const [shown, answers] = [1, 0].map((seat) => legalMoves(position.sides[seat]))
    const healthIn = ({ sides }) =>
      sides.flatMap(({ team }) => team).reduce((sum, { health }) => sum + health, 0)
    return shown
      .flatMap((move) => answers.map((answer) => positionAfter(position, move, answer)))
      .reduce((best, next) => (healthIn(next) > healthIn(best) ? next : best))
  }
  fc.assert(
    fc.property(fc.nat(), fc.tuple(someTwists, someTwists), (seed, twists) => {
      for (let at = twistedStart(seed, twists); outcomeOf(at) === null; at = stall(at)) {
        expect(at.round).toBeLessThan(80)
        expect(at.sides.every(({ team, active }) => isStanding(team[active]))).toBe(true)
      }
    }),
    { numRuns: 100 },
  )
})

test('two people take turns to show, and a shown move is stored', () => {
  const shown = reloaded(play(startDuel(teamsOf(1), null), 'guard'))
  expect(viewDuel(shown)).toMatchObject({ seat: 0, intent: { seat: 1, move: 'guard' } })
  expect(viewDuel(play(shown, 'strike'))).toMatchObject({ seat: 0, intent: null })
})

test('a double press, an impossible move and a move after the end are refused', () => {
  const start = startDuel(teamsOf(1), 'greedy')
  const over = finish(start, PLAYERS.greedy)
  expect([
    playMove(play(start, 'strike'), 'strike', viewDuel(start).turn).error,
    playMove(start, 'signature', 1).error,
    playMove(over, 'strike', over.moves.length).error,
  ]).toEqual([
    { code: 'duel-moved-on' },
    { code: 'duel-illegal-move', reason: 'needs-sparks' },
    { code: 'duel-over' },
  ])
})

test.each([
  ['other rules', (duel) => (duel.rules = 2)],
  ['an impossible move', (duel) => (duel.moves = ['signature'])],
  ['a computer that has not shown', (duel) => (duel.moves = [])],
  ['nobody in play', (duel) => (duel.start.sides[0].active = 7)],
  ['an unknown twist', (duel) => (duel.start.sides[0].twists = ['unheard-of'])],
  ['no start', (duel) => delete duel.start],
])('a stored duel with %s is refused', (_, damage) => {
  const duel = reloaded(startDuel(teamsOf(1), 'greedy'))
  damage(duel)
  expect(duelSchema.safeParse(duel).success).toBe(false)
})

test.each(LEVELS)('the line from a turning point beats %s', (level) => {
  const lost = [1, 3, 5, 7].map((seed) =>
    finish(startDuel(teamsOf(seed), level), randomPlayer(seed)),
  )
  const points = lost.map(findTurningPoint).filter(Boolean)
  expect(points.length).toBeGreaterThan(1)
  for (const { duel, line, played, round } of points) {
    expect(viewDuel(reloaded(duel)).position.round).toBe(round)
    expect(line[0]).not.toBe(played)
    const won = line.reduce(play, duel)
    expect(viewDuel(won).outcome).toBe(0)
    expect(findTurningPoint(won)).toBeNull()
  }
})

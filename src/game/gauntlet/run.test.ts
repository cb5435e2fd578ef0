import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BASE } from '../codes/digits'
import { packChoices, replayChoices } from '../codes/run-fields'
import { TRICKS } from '../duel/moves'
import { LEVELS, PLAYERS, randomPlayer } from '../duel/players'
import { openingPosition, outcomeOf, refusalOf, startSide } from '../duel/position'
import { positionAfter } from '../duel/round'
import { duelSchema } from '../duel/schema'
import { CHARM_IDS } from '../duel/twists/charms'
import { TWIST_IDS } from '../duel/twists/twists'
import { dealCards, diceFor } from './dealing'
import { grown } from './effects'
import { EVENT_IDS, HARDSHIPS, MOST_MEMBERS } from './ids'
import { haltOffers, prizeAt } from './offers'
import { actionsOf, endRun, playRun, startRun } from './run'
import { coinsFor, scoreOf } from './score'
import { dailySeed, dateOf, seedOfWords, undated } from './seeds'
import { anyRoster, anySetup, playUntil, ROSTER, statesOf } from './testing/runs'
import { viewRun } from './view'

const after = (run, action) => playRun(run, action).value.state
const stateWhere = (isWanted) => playUntil(isWanted).at(-1)
const offerOf = (run, deed) => run.phase.offers.findIndex((offer) => offer.deed === deed)
const take = (run, deed) => playRun(run, { type: 'take', offer: offerOf(run, deed) })
const carrying = (run, pack) => ({ ...run, pack: { ...run.pack, ...pack } })

describe('any run, on any roster', () => {
  test('ends, and is sound at every step', () => {
    fc.assert(
      fc.property(anySetup, anyRoster, fc.nat(), (setup, roster, luck) => {
        const states = statesOf(setup, roster, luck)
        for (const run of states.slice(0, -1)) {
          const { team, charms, lives, mostLives, acorns } = run.pack
          // A choice is stored as one digit.
          expect(actionsOf(run).length).toBeLessThanOrEqual(BASE)
          expect(team.length).toBeLessThanOrEqual(MOST_MEMBERS)
          expect(new Set(charms).size).toBe(charms.length)
          expect(acorns >= 0 && lives <= mostLives).toBe(true)
          expect(lives === 0).toBe(run.ending === 'beaten')
        }
        const { ending, duels } = states.at(-1)
        expect(['cleared', 'beaten']).toContain(ending)
        for (const { duel } of duels) expect(duelSchema.safeParse(duel).error).toBeUndefined()
      }),
      { numRuns: 25 },
    )
  })

  test('looks the same when it is replayed from its choices, at any step', () => {
    fc.assert(
      fc.property(anySetup, anyRoster, fc.nat(), (setup, roster, at) => {
        const states = statesOf(setup, roster).slice(0, -1)
        const run = states[at % states.length]
        expect(viewRun(replayChoices(setup, packChoices(run), roster))).toEqual(viewRun(run))
      }),
      { numRuns: 20 },
    )
  })

  test('has nine duels on every route, no dead end, no crossing and many forks', () => {
    fc.assert(
      fc.property(anySetup, (setup) => {
        const { legs } = startRun(setup, ROSTER).trail
        const isDuel = (stop) => 'opponent' in stop
        expect(legs.filter((leg) => leg.every(isDuel))).toHaveLength(9)
        expect(legs.filter((leg) => leg.some(isDuel))).toHaveLength(9)
        for (const [at, leg] of legs.slice(0, -1).entries()) {
          const ends = leg.flatMap(({ next }) => next)
          expect(leg.every(({ next }) => next.length > 0)).toBe(true)
          expect(ends).toEqual(ends.toSorted())
          expect([...new Set(ends)]).toEqual(legs[at + 1].map(({ lane }) => lane))
        }
        expect(legs.flat().filter(({ next }) => next.length > 1).length).toBeGreaterThan(8)
      }),
    )
  })
})

test('no combination of charms, rules and tricks makes an endless duel', () => {
  const side = fc.record({
    twists: fc.oneof(
      fc.shuffledSubarray(TWIST_IDS),
      fc.shuffledSubarray(CHARM_IDS, { maxLength: 8 }),
    ),
    trick: fc.constantFrom(...TRICKS),
    health: fc.nat(40),
    player: fc.constantFrom('random', 'stalling', ...LEVELS.slice(0, 2)),
  })
  const stalling = (position, shown) =>
    ['trick', 'guard', 'swap0', 'swap1', 'swap2', 'strike'].find(
      (move) => !refusalOf(position.sides[shown ? 0 : 1], move),
    )
  fc.assert(
    fc.property(fc.tuple(side, side), fc.nat(), (sides, seed) => {
      const dice = diceFor(seed, 'test')
      let position = openingPosition(
        sides.map(({ twists, trick, health }) => {
          const team = dealCards(ROSTER, [1, 1, 1], dice)
          return startSide(
            team.map((card) => grown({ ...card, trick }, health, -1)),
            { twists },
          )
        }),
      )
      const players = { ...PLAYERS, stalling, random: randomPlayer(seed) }
      const [answers, shows] = sides.map(({ player }) => players[player])
      while (outcomeOf(position) === null && position.round < 120) {
        const shown = shows(position, null)
        position = positionAfter(position, shown, answers(position, shown))
      }
      expect(outcomeOf(position)).not.toBeNull()
    }),
    { numRuns: 400 },
  )
})

describe('a duel', () => {
  const duelling = stateWhere(({ phase, path }) => phase.type === 'duel' && path.length === 3)

  test('is fought by the three that were chosen, with their charms', () => {
    const run = stateWhere(({ phase, pack }) => phase.type === 'line-up' && pack.team.length === 4)
    const [own] = after(run, { type: 'fight', lineUp: [3, 0, 2] }).phase.duel.start.sides
    const chosen = [3, 0, 2].map((place) => run.pack.team[place])
    expect(own.team.map(({ card }) => card)).toEqual(chosen)
    expect(own.team.map(({ health }) => health)).toEqual(chosen.map(({ health }) => health))
    expect(own.twists).toEqual(run.pack.charms)
    expect(playRun(run, { type: 'fight', lineUp: [0, 0, 1] }).ok).toBe(false)
  })

  test('that is conceded costs a life and its prize, and the run goes on', () => {
    const { pack, phase } = after(duelling, { type: 'concede' })
    expect(pack).toEqual({ ...duelling.pack, lives: duelling.pack.lives - 1 })
    expect(phase.type).toBe('map')
  })

  test('against the guardian is fought again, while lives last', () => {
    const run = stateWhere(({ phase, path }) => phase.type === 'duel' && path.length === 14)
    expect(after(carrying(run, { lives: 2 }), { type: 'concede' }).phase.type).toBe('line-up')
    expect(after(carrying(run, { lives: 1 }), { type: 'concede' }).ending).toBe('beaten')
  })

  test('refuses a move that can’t be made, and any other phase’s action', () => {
    expect(playRun(duelling, { type: 'move', move: 'signature' }).error).toEqual({
      code: 'duel-illegal-move',
      reason: 'needs-sparks',
    })
    expect(playRun(duelling, { type: 'continue' }).error.code).toBe('gauntlet-moved-on')
  })

  test('against a champion gives the prize that the map showed, in two picks', () => {
    const states = playUntil(({ phase }) => phase.picksLeft === 2)
    const [before, run] = states.slice(-2)
    const { prize } = viewRun(before)
      .legs.flat()
      .find(({ status }) => status === 'here')
    expect(run.pack.acorns).toBe(before.pack.acorns + prize.acorns)
    const twice = take(take(run, 'charm').value.state, 'charm').value.state
    expect(twice.pack.charms).toEqual([...before.pack.charms, ...prize.charms.slice(0, 2)])
    expect(twice.phase.type).toBe('map')
  })
})

describe('a halt', () => {
  const pedlar = stateWhere(({ phase }) => phase.type === 'pedlar')

  test('the pedlar sells each thing once, at its price', () => {
    const bought = take(carrying(pedlar, { acorns: 50 }), 'buy-tonic').value.state
    const [cost, growth] = pedlar.phase.offers[offerOf(pedlar, 'buy-tonic')].effects
    expect(bought.pack.acorns).toBe(50 + cost.by)
    expect(bought.pack.team).toEqual(pedlar.pack.team.map((card) => grown(card, growth.health, 0)))
    expect([bought.phase.type, offerOf(bought, 'buy-tonic')]).toEqual(['pedlar', -1])
  })

  test('an offer that can’t be met in full is refused', () => {
    const bridge = stateWhere(({ phase }) => phase.event === 'rope-bridge')
    expect([
      take(carrying(pedlar, { acorns: 0 }), 'buy-charm').error.code,
      take(carrying(pedlar, { acorns: 50, lives: 3 }), 'buy-life').error.code,
      take(carrying(bridge, { lives: 1 }), 'cross').error.code,
    ]).toEqual(['gauntlet-needs-acorns', 'gauntlet-lives-full', 'gauntlet-last-life'])
  })

  test.each(EVENT_IDS)('%s has a choice, and a way on for a player with nothing', (event) => {
    const stop = { kind: 'event', event, leg: 4, lane: 0 }
    const at = (run) => ({ ...run, phase: { type: 'event', offers: haltOffers(run, stop) } })
    const deeds = at(pedlar).phase.offers.map(({ deed }) => deed)
    expect(new Set(deeds.filter((deed) => deed !== 'leave')).size).toBe(2)
    expect(actionsOf(at(carrying(pedlar, { acorns: 0, lives: 1, charms: [] })))).not.toEqual([])
  })
})

test.each(HARDSHIPS.slice(1))('the tier that adds %s differs from the one below', (hardship) => {
  const factsAt = (tier) => {
    const run = startRun({ seed: 1, tier }, ROSTER)
    const [[first]] = run.trail.legs
    return [run.trail, run.pack, prizeAt(run, first), haltOffers(run, { ...first, kind: 'pedlar' })]
  }
  const tier = HARDSHIPS.indexOf(hardship) + 1
  expect(factsAt(tier)).not.toEqual(factsAt(tier - 1))
})

test('only wins score, and only a run that was played out pays', () => {
  const cleared = stateWhere(({ ending }) => ending === 'cleared')
  const midway = stateWhere(
    ({ duels }) => duels.filter(({ result }) => result === 'won').length > 2,
  )
  expect(scoreOf(endRun(startRun({ seed: 1, tier: 10 }, ROSTER))).total).toBe(0)
  expect(coinsFor(endRun(midway))).toBe(0)
  expect(coinsFor({ ...midway, ending: 'beaten' })).toBe(5 + 10 + 15)
  expect(coinsFor(endRun(cleared))).toBeGreaterThan(200)
})

test('a daily seed names its date, and no other seed is taken for one', () => {
  expect(dateOf(dailySeed('2028-02-29'))).toBe('2028-02-29')
  expect([20270229, 20261301, 1, undated(20261226)].map(dateOf)).toEqual([null, null, null, null])
  expect(seedOfWords(' 42 ')).toBe(42)
  expect(seedOfWords('Crème  Brûlée')).toBe(seedOfWords('creme brulee'))
})

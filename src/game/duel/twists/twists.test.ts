import { describe, expect, test } from 'vitest'
import { cardsOf } from '../cards'
import { randomTeam } from '../drafting'
import { intentOf } from '../forecast'
import { NUMBERS } from '../moves'
import { PLAYERS, playOut } from '../players'
import { legalMoves, openingPosition, outcomeOf, startSide } from '../position'
import { playRound } from '../round'
import { position, roster, sketch } from '../testing/positions'
import { CHARM_IDS } from './charms'
import { ECHOES } from './guardians'
import { inForce, TWISTS } from './twists'

const strong = { strongAgainst: ['Plain'], type: 'Sharp' }
const bench = [{}, {}]
const burning = { statuses: { burn: 3 } }

describe('guardians’ rules', () => {
  // prettier-ignore
  test.each([
    // The rule, what is shown, the round, my side, their side, my answer, their move, and the result.
    ['wind-up', 'its signature is huge', 1, { health: 30 }, { signature: 'pierce' }, 'strike', 'signature', '[6] *4 | [14] *0'],
    ['wind-up', 'a guard answers it, even a pierced one', 1, {}, { signature: 'pierce' }, 'guard', 'signature', '[8] *3 | [20] *0'],
    ['wind-up', 'it is open afterwards', 1, {}, { lastMove: 'signature' }, 'strike', 'strike', '[14] *4 | [9] *4'],
    ['tide', 'high water shelters', 2, {}, {}, 'strike', 'strike', '[14] *4 | [18] *4'],
    ['tide', 'low water does not', 3, {}, {}, 'strike', 'strike', '[14] *4 | [14] *4'],
    ['tide', 'low water exposes it to a signature', 4, {}, { health: 30 }, 'signature', 'strike', '[14] *0 | [3] *4'],
    ['tide', 'it comes back in', 5, {}, {}, 'signature', 'strike', '[14] *0 | [7] *4'],
    ['stone-hide', 'a small hit is blunted', 1, {}, {}, 'strike', 'strike', '[14] *4 | [18] *4'],
    ['stone-hide', 'a big one is not', 1, { signature: 'pierce' }, {}, 'signature', 'strike', '[14] *0 | [8] *4'],
    ['hot-ground', 'two rounds are safe', 1, { stay: 1 }, {}, 'guard', 'guard', '[20] *3 | [20] *3'],
    ['hot-ground', 'the third scorches', 1, { stay: 2 }, { stay: 9 }, 'guard', 'guard', '[13] *3 | [20] *3'],
    ['hot-ground', 'a swap escapes it', 1, { stay: 2, bench }, {}, 'swap1', 'guard', '20 [20] 20 *5 poise | [20] *3'],
    ['mire', 'a repeat is weak', 1, { lastMove: 'strike' }, {}, 'strike', 'strike', '[14] *4 | [19] *4'],
    ['mire', 'a trick is strong', 1, { trick: 'snare', lastMove: 'strike' }, {}, 'trick', 'strike', '[14] *3 | [6] *4 snare'],
    ['thin-air', 'a good matchup counts double', 1, strong, {}, 'strike', 'strike', '[17] *4 | [8] *4'],
    ['thin-air', 'so does a bad one', 1, { power: 9 }, strong, 'strike', 'strike', '[11] *4 | [17] *4'],
    ['thin-air', 'the air runs out for me alone', 10, {}, {}, 'guard', 'guard', '[17] *3 | [20] *3'],
    ['echoes', 'it has the rule of the round', 7, { stay: 2 }, {}, 'guard', 'guard', '[13] *3 | [20] *3'],
    ['echoes', 'and no other', 9, { stay: 2 }, {}, 'strike', 'strike', '[14] *4 | [14] *4'],
  ])('%s: %s', (twist, _, round, mine, theirs, answer, shown, expected) => {
    const before = position(mine, { ...theirs, twists: [twist] }, round)
    expect(sketch(playRound(before, shown, answer).state)).toBe(expected)
  })

  test('echoes go round in the stated order', () => {
    const firstRounds = [1, 3, 5, 7, 9, 11, 13]
    expect(firstRounds.map((round) => inForce('echoes', round))).toEqual([...ECHOES, ECHOES[0]])
  })

  test('the shown number includes a twist', () => {
    const { hit } = intentOf(position({}, { twists: ['wind-up'] }), 1, 'signature')
    expect(hit).toMatchObject({ amount: 29, parts: { twists: [{ twist: 'wind-up', amount: 12 }] } })
  })

  test.each([...ECHOES, 'echoes'])('%s rewards a player who plans', (twist) => {
    const pool = cardsOf(roster)
    const wins = (player) =>
      Array.from({ length: 40 }, (_, seed) => {
        const rival = startSide(randomTeam(pool, seed + 100), { twists: [twist] })
        const start = openingPosition([startSide(randomTeam(pool, seed)), rival])
        return outcomeOf(playOut(start, [player, PLAYERS.careful]))
      }).filter((outcome) => outcome === 0).length
    expect(wins(PLAYERS.search)).toBeGreaterThan(wins(PLAYERS.greedy) + 10)
  })
})

describe('charms', () => {
  const read = ({ sides: [own, foe] }) => ({
    health: own.team[own.active].health,
    sparks: own.sparks,
    waiting: own.team[2]?.health,
    trickUsed: Number(own.team[own.active].trickUsed),
    poise: own.statuses.poise,
    rally: own.statuses.rally,
    theirHealth: foe.team[foe.active].health,
    theirSparks: foe.sparks,
    theirWaiting: foe.team[2]?.health,
    theirBurn: Math.sign(foe.statuses.burn),
    theirSnare: foe.statuses.snare,
    theirSoak: foe.statuses.soak,
  })

  /** How a round differs for holding the charm. */
  function effectOf(charm, mine, theirs, answer, shown, round = 1) {
    const [plain, charmed] = [[], [charm]].map((twists) =>
      read(playRound(position({ ...mine, twists }, theirs, round), shown, answer).state),
    )
    const changes = Object.entries(charmed).map(([what, value]) => [what, value - plain[what]])
    return Object.fromEntries(changes.filter(([, change]) => change))
  }

  // prettier-ignore
  const CASES = {
    // My side, their side, my answer, their move, the round, and the difference from the charm's numbers.
    'flint-shield': [{ sparks: 0 }, {}, 'guard', 'strike', 1, (n) => ({ sparks: n.sparks })],
    'burr-coat': [{}, {}, 'guard', 'strike', 1, (n) => ({ theirHealth: -n.amount })],
    'coiled-spring': [{ trick: 'thorns' }, {}, 'trick', 'strike', 1, () => ({ poise: 1 })],
    'moss-pillow': [{}, {}, 'guard', 'strike', 1, (n) => ({ health: n.amount })],
    'evening-bell': [{}, {}, 'guard', 'guard', 15, (n) => ({ theirHealth: -n.amount })],
    tinderbox: [{ trick: 'snare' }, {}, 'trick', 'guard', 1, () => ({ theirBurn: 1, theirHealth: -NUMBERS.burnDamage, sparks: -1 })],
    'hot-pepper': [{}, {}, 'guard', 'signature', 1, () => ({ theirBurn: 1, theirHealth: -NUMBERS.burnDamage })],
    wildfire: [{}, { ...burning, bench }, 'guard', 'swap1', 1, () => ({ theirBurn: 1, theirHealth: -NUMBERS.burnDamage })],
    bellows: [{}, burning, 'strike', 'strike', 1, (n) => ({ theirHealth: -n.more })],
    'toasting-fork': [{}, burning, 'guard', 'guard', 1, (n) => ({ health: n.amount })],
    'penny-whistle': [{}, {}, 'signature', 'guard', 1, (n) => ({ sparks: 3 - n.costs })],
    'firefly-jar': [{ sparks: 5 }, {}, 'strike', 'strike', 1, (n) => ({ theirHealth: -n.more })],
    'lightning-rod': [{ sparks: 0 }, {}, 'strike', 'signature', 1, (n) => ({ sparks: n.sparks, health: n.less })],
    'early-bird': [{}, { health: 1 }, 'signature', 'strike', 1, () => ({ health: 6, theirSparks: -1 })],
    'skipping-stone': [{}, { bench }, 'signature', 'guard', 1, (n) => ({ theirWaiting: -n.amount })],
    'dust-cloud': [{ bench }, {}, 'swap1', 'guard', 1, (n) => ({ theirHealth: -n.amount })],
    'splash-boots': [{ bench, sparks: 0 }, {}, 'swap1', 'guard', 1, () => ({ theirSoak: 1, sparks: -1 })],
    whetstone: [{ statuses: { poise: 1 } }, { health: 30 }, 'strike', 'strike', 1, (n) => ({ theirHealth: -n.more })],
    'picnic-basket': [{ bench }, {}, 'strike', 'guard', 1, (n) => ({ waiting: n.amount })],
    'banana-skin': [{}, { bench }, 'guard', 'swap1', 1, (n) => ({ theirHealth: -n.amount })],
    'magic-hat': [{ trickUsed: true }, {}, 'signature', 'guard', 1, () => ({ trickUsed: -1 })],
    'magpie-feather': [{}, {}, 'trick', 'guard', 1, (n) => ({ sparks: n.sparks, theirSparks: -n.sparks })],
    'empty-pockets': [{ trickUsed: true }, {}, 'strike', 'strike', 1, (n) => ({ theirHealth: -n.more })],
    tripwire: [{}, {}, 'trick', 'guard', 1, (n) => ({ theirSnare: 1, theirHealth: -n.amount })],
    'spider-silk': [{}, { statuses: { snare: 1 } }, 'strike', 'strike', 1, (n) => ({ theirHealth: -n.more })],
    'nettle-tea': [{}, {}, 'trick', 'guard', 1, (n) => ({ theirHealth: -n.amount })],
    'honey-pot': [{}, { health: 1, bench }, 'strike', 'guard', 1, (n) => ({ health: n.amount })],
    'last-straw': [{ health: 15 }, {}, 'strike', 'signature', 1, (n) => ({ theirHealth: -n.more })],
    'tin-drum': [{ health: 1, bench }, {}, 'guard', 'strike', 1, (n) => ({ poise: 1, sparks: n.sparks })],
    slingshot: [{}, { rank: 4 }, 'strike', 'strike', 1, (n) => ({ theirHealth: -2 * n.more })],
  }

  test.each(CHARM_IDS)('%s does what it says', (charm) => {
    const scene = CASES[charm].slice(0, -1)
    expect(effectOf(charm, ...scene)).toEqual(CASES[charm].at(-1)(TWISTS[charm].numbers))
  })

  test.each(['moss-pillow', 'toasting-fork', 'picnic-basket', 'honey-pot', 'magic-hat'])(
    '%s stops at dusk',
    (charm) => {
      expect(effectOf(charm, ...CASES[charm].slice(0, 4), NUMBERS.duskRound)).toEqual({})
    },
  )

  test('a cheaper signature can be chosen sooner', () => {
    const { sides } = position({ sparks: 2, twists: ['penny-whistle'] }, { sparks: 2 })
    expect(sides.map((side) => legalMoves(side).includes('signature'))).toEqual([true, false])
  })

  test('one sets off another, and each is named before what it does', () => {
    const twists = ['nettle-tea', 'moss-pillow', 'tin-drum']
    const { events } = playRound(position({ twists }, { rank: 5 }), 'guard', 'guard')
    expect(events.map(({ type, twist }) => twist ?? type)).toEqual([
      'act',
      'moss-pillow',
      'heal',
      'nettle-tea',
      'hurt',
      'act',
    ])
  })

  test('those who faint as they step in are replaced, down to the last', () => {
    const theirs = (last) => ({ health: 1, bench: [{ health: 1 }, { health: last }] })
    const after = (last) =>
      playRound(position({ twists: ['banana-skin'] }, theirs(last)), 'guard', 'strike').state
    expect(after(20).sides[1].active).toBe(2)
    expect(outcomeOf(after(1))).toBe(0)
  })

  test('nobody hits a monster that a charm has already felled', () => {
    const before = position({ twists: ['dust-cloud'], bench }, { health: 1, bench })
    const { events } = playRound(before, 'strike', 'swap1')
    expect(events.filter(({ type }) => type === 'faint' || type === 'hit')).toMatchObject([
      { type: 'faint', seat: 1 },
    ])
  })
})

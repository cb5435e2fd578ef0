import { describe, expect, test } from 'vitest'
import { legalMoves, outcomeOf, refusalOf } from './position'
import { playRound } from './round'
import { position, side, sketch } from './testing/positions'

const strong = { strongAgainst: ['Plain'], type: 'Sharp' }
const bench = [{}, {}]

// prettier-ignore
test.each([
  // What is shown, my side, their side, my answer, their move, and the position afterwards.
  ['strikes earn a spark', {}, {}, 'strike', 'strike', '[14] *4 | [14] *4'],
  ['sparks stop at five', { sparks: 5 }, {}, 'strike', 'guard', '[20] *5 | [18] *3'],
  ['a type is strong one way and weak the other', strong, {}, 'strike', 'strike', '[17] *4 | [11] *4'],
  ['a signature doubles the matchup', { ...strong, signature: 'pierce' }, {}, 'signature', 'strike', '[17] *0 | [2] *4'],
  ['a hit deals at least 1', { statuses: { soak: 1 } }, strong, 'strike', 'strike', '[11] *4 | [19] *4'],
  ['a guard can take a hit to 0', { statuses: { soak: 1 } }, {}, 'strike', 'guard', '[20] *4 | [20] *3'],
  ['the one who showed wins a tie', { health: 6 }, { health: 6 }, 'strike', 'strike', '[0] *3 | [6] *4'],
  ['the lower rank goes first', { health: 6, rank: 1 }, { health: 6 }, 'strike', 'strike', '[6] *4 | [0] *3'],
  ['one that faints first does not pay', { health: 6, rank: 1 }, {}, 'signature', 'strike', '[0] *3 | [20] *4'],
  ['the newcomer takes the hit', { bench, sparks: 0 }, {}, 'swap2', 'strike', '20 20 [14] *3 poise | [20] *4'],
  ['poise adds to one hit', { statuses: { poise: 1 } }, {}, 'strike', 'strike', '[14] *4 | [10] *4'],
  ['a swap ends every status', { bench, statuses: { burn: 3, soak: 1, rally: 1 } }, {}, 'swap1', 'guard', '20 [20] 20 *5 poise | [20] *3'],
  ['a faint ends every status', { bench, health: 1, statuses: { burn: 3, rally: 1 } }, { trick: 'snare' }, 'strike', 'trick', '0 [20] 20 *3 | [20] *3'],
  ['the end of the duel ends every status', { statuses: { burn: 3, rally: 1 } }, { health: 1 }, 'strike', 'signature', '[20] *4 | [0] *3'],
  ['burn goes through a guard', { signature: 'burn' }, {}, 'signature', 'guard', '[20] *0 | [13] *3 burn'],
  ['burn runs out', { statuses: { burn: 1 } }, {}, 'guard', 'guard', '[17] *3 | [20] *3'],
  ['drain heals', { signature: 'drain' }, {}, 'signature', 'strike', '[17] *0 | [8] *4'],
  ['soak weakens the next hit', { signature: 'soak', rank: 1 }, {}, 'signature', 'signature', '[7] *0 | [8] *0'],
  ['jolt turns a signature into a strike', { signature: 'jolt', rank: 1 }, {}, 'signature', 'signature', '[14] *0 | [8] *3'],
  ['quake reaches those who wait', { signature: 'quake' }, { bench: [{ health: 2 }, {}] }, 'signature', 'guard', '[20] *0 | [17] 0 16 *3'],
  ['pierce ignores thorns', { signature: 'pierce' }, { trick: 'thorns' }, 'signature', 'trick', '[20] *0 | [8] *3'],
  ['pounce cancels a signature, which keeps its sparks', { trick: 'pounce' }, {}, 'trick', 'signature', '[20] *3 | [17] *3'],
  ['rally starts after its own hit', { trick: 'rally' }, {}, 'trick', 'strike', '[14] *3 rally | [14] *4'],
  ['mend cures burn, and stops at full health', { statuses: { burn: 2 } }, {}, 'trick', 'guard', '[30] *3 | [20] *3'],
  ['relay passes over one that has fainted', { trick: 'relay', rank: 1, bench: [{ health: 0 }, {}] }, {}, 'trick', 'strike', '20 0 [14] *3 | [11] *4'],
  ['relay with nobody left is only a hit', { trick: 'relay', bench: [{ health: 0 }] }, {}, 'trick', 'strike', '[14] 0 *3 | [11] *4'],
  ['thorns guard and hurt', { trick: 'thorns' }, {}, 'trick', 'strike', '[18] *3 | [16] *4'],
  ['both faint, and both are replaced', { trick: 'thorns', health: 1, bench }, { health: 1, bench }, 'trick', 'strike', '0 [20] 20 *3 | 0 [20] 20 *4'],
])('%s', (_, mine, theirs, answer, shown, expected) => {
  expect(sketch(playRound(position(mine, theirs), shown, answer).state)).toBe(expected)
})

describe('both sides falling together is a draw', () => {
  const burning = { health: 3, statuses: { burn: 2 } }
  test.each([
    ['by thorns', position({ trick: 'thorns', health: 1 }, { health: 1 }), 'trick', 'strike'],
    ['by burn', position(burning, burning), 'guard', 'guard'],
    ['by dusk', position({ health: 3 }, { health: 3 }, 16), 'guard', 'guard'],
  ])('%s', (_, before, answer, shown) => {
    const { state, events } = playRound(before, shown, answer)
    expect(outcomeOf(state)).toBe('draw')
    expect(events.at(-1)).toEqual({ type: 'end', outcome: 'draw' })
  })
})

test('a snare holds for the next round alone', () => {
  const snared = playRound(position({ bench }, { trick: 'snare' }), 'trick', 'strike').state
  expect(legalMoves(snared.sides[0])).toEqual(['strike', 'signature', 'trick'])
  expect(legalMoves(playRound(snared, 'guard', 'strike').state.sides[0])).toContain('swap1')
})

test.each([
  [{ sparks: 2 }, 'signature', 'needs-sparks'],
  [{ trickUsed: true }, 'trick', 'trick-used'],
  [{ lastMove: 'guard' }, 'guard', 'guarded-last-round'],
  [{ statuses: { snare: 1 } }, 'guard', 'snared'],
  [{ bench: [{ health: 0 }] }, 'swap1', 'fainted'],
  [{}, 'swap0', 'already-active'],
  [{}, 'swap1', 'empty-slot'],
])('%j refuses %s: %s', (own, move, reason) => {
  expect(refusalOf(side(own), move)).toBe(reason)
})

test('a round tells what happened, in order', () => {
  const before = position(strong, { health: 5, bench: [{ name: 'Next' }] })
  expect(playRound(before, 'signature', 'strike').events).toMatchObject([
    { type: 'act', seat: 0, action: 'strike' },
    {
      type: 'hit',
      seat: 1,
      by: { seat: 0 },
      amount: 9,
      parts: { power: 6, matchup: 3 },
      health: 0,
    },
    { type: 'faint', seat: 1, slot: 0 },
    { type: 'sparks', seat: 0, change: 1, sparks: 4 },
    { type: 'cancel', seat: 1, action: 'slam', cause: 'faint' },
    { type: 'enter', seat: 1, name: 'Next', cause: 'faint' },
  ])
})

import { expect, test } from 'vitest'
import { hashText } from '../lib/hash'
import { cardsOf } from './cards'
import { randomTeam } from './drafting'
import { playMove, RULES_VERSION, startDuel, viewDuel } from './duel'
import { PLAYERS, randomPlayer } from './players'
import { roster, sketch } from './testing/positions'

// Codes and replays hold only the player's moves, so they depend on the rules and on each computer
// player. If a test here fails, undo the change or raise the versions: never just record it again.

const pool = cardsOf(roster)

function played(seed, computer, player) {
  let duel = startDuel([randomTeam(pool, 2 * seed), randomTeam(pool, 2 * seed + 1)], computer)
  for (let view = viewDuel(duel); view.outcome === null; view = viewDuel(duel)) {
    duel = playMove(duel, player(view.position, view.intent?.move ?? null), view.turn).value.state
  }
  const { rounds, position } = viewDuel(duel)
  return [
    ...rounds.map(({ before, shown, answer }) => `${sketch(before)}: ${shown}, ${answer}`),
    sketch(position),
  ]
}

const digestOf = (computer, playerOf) =>
  hashText(Array.from({ length: 30 }, (_, seed) => played(seed, computer, playerOf(seed))).join())

test('these records are of the present rules', () => {
  expect(RULES_VERSION).toBe(1)
})

test('every built-in monster keeps its card', () => {
  expect(hashText(JSON.stringify(pool))).toMatchInlineSnapshot(`86399894`)
})

test('one duel, round by round', () => {
  expect(played(1, 'careful', PLAYERS.search)).toMatchInlineSnapshot(`
    [
      "[18] 28 28 *2 | [18] 24 32 *2: strike, swap1",
      "18 [23] 28 *5 poise | [18] 24 32 *3: signature, strike",
      "18 [9] 28 *5 burn | [6] 24 32 *0: strike, trick",
      "18 [18] 28 *5 | [6] 24 32 *1: guard, strike",
      "18 [18] 28 *5 | [4] 24 32 *1: strike, strike",
      "18 [13] 28 *5 | 0 [24] 32 *2: guard, swap2",
      "18 13 [28] *5 poise | 0 [24] 32 *2: trick, guard",
      "18 13 [25] *5 snare poise | 0 [24] 32 *2: guard, strike",
      "18 13 [25] *5 | 0 [20] 32 *2: strike, signature",
      "18 13 [18] *2 | 0 [3] 32 *3 burn: strike, guard",
      "18 13 [16] *2 | 0 0 [32] *4: strike, strike",
      "18 13 [10] *3 | 0 0 [21] *5: trick, guard",
      "18 13 [10] *3 | 0 0 [21] *5: guard, signature",
      "18 13 [10] *0 | 0 0 [12] *5 burn: strike, trick",
      "18 13 [10] *0 | 0 0 [0] *5",
    ]
  `)
})

test('the round rule, under random moves', () => {
  expect(digestOf(null, randomPlayer)).toMatchInlineSnapshot(`54726731`)
})

test('each computer player, showing and answering', () => {
  const digests = Object.entries(PLAYERS).map(([level, player]) =>
    [level, digestOf(level, randomPlayer), digestOf(null, () => player)].join(' '),
  )
  expect(digests).toMatchInlineSnapshot(`
    [
      "greedy 4174853393 457319750",
      "careful 2315077936 1425434493",
      "search 803833290 1746700924",
    ]
  `)
})

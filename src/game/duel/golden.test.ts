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
  expect(hashText(JSON.stringify(pool))).toMatchInlineSnapshot()
})

test('one duel, round by round', () => {
  expect(played(1, 'careful', PLAYERS.search)).toMatchInlineSnapshot()
})

test('the round rule, under random moves', () => {
  expect(digestOf(null, randomPlayer)).toMatchInlineSnapshot()
})

test('each computer player, showing and answering', () => {
  const digests = Object.entries(PLAYERS).map(([level, player]) =>
    [level, digestOf(level, randomPlayer), digestOf(null, () => player)].join(' '),
  )
  expect(digests).toMatchInlineSnapshot()
})

import { MOVE_KINDS } from '@game/duel/moves'
import { roster, rosterOf } from '@game/duel/testing/positions'
import { expect, test } from 'vitest'
import { duelSimulation } from './duel-simulation'
import { readOptions } from './options'

function report(line, runs = 100, monsters = roster) {
  const options = readOptions(`--rules duel ${line}`.split(' ')).value
  const simulation = duelSimulation(monsters, options)
  for (let seed = 1; seed <= runs; seed++) simulation.play(seed)
  return simulation.report()
}

test.each([
  ['greedy', 'random', 0.9],
  ['search', 'greedy', 0.85],
  ['search', 'careful', 0.65],
])('%s beats %s, in 8 to 16 rounds', (player, against, least) => {
  const { winRate, medianRounds } = report(`--player ${player} --against ${against}`).figures
  expect(winRate).toBeGreaterThanOrEqual(least)
  expect(medianRounds).toBeGreaterThanOrEqual(8)
  expect(medianRounds).toBeLessThanOrEqual(16)
})

test.each(MOVE_KINDS)('a searcher misses %s', (kind) => {
  const { figures } = report(`--player search --against search --without ${kind}`, 60)
  expect(figures.winRate).toBeLessThan(0.42)
})

const oneToTen = Array.from({ length: 40 }, (_, at) => 1 + (at % 10))
test.each([
  ['one type', rosterOf(oneToTen)],
  ['invented types', rosterOf(oneToTen, (at) => `Type ${at % 7}`)],
])('search beats greedy with strengths of 1 to 10 and %s', (_, monsters) => {
  expect(report('--player search', 50, monsters).figures.winRate).toBeGreaterThanOrEqual(0.8)
})

test('equal players with equal teams win half', () => {
  expect(report('--player careful --against careful', 20).figures.winRate).toBe(0.5)
})

test('random teams add the rates by type and by species', () => {
  const { figures, lines } = report('--teams random', 5, rosterOf([1, 2]))
  expect(figures.winRateByType).toEqual({ Water: 0.5 })
  expect(figures.winRateBySpecies).toEqual({ M0: 0.5, M1: 0.5 })
  expect(lines.join('\n')).toMatch(/Water +50\.0%/)
})

test.each([
  [
    '--rules duel --player simple',
    '--player must be random, greedy, careful or search, not "simple".',
  ],
  ['--rules duel --teams mine', '--teams must be equal or random, not "mine".'],
  ['--against search', '--against needs --rules duel.'],
])('%s is refused, with the reason', (line, reason) => {
  expect(readOptions(line.split(' ')).error).toBe(reason)
})

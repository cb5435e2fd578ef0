import { CHARM_IDS } from '@game/duel/twists/charms'
import { ROSTER, rosterOfSize } from '@game/gauntlet/testing/runs'
import { expect, test } from 'vitest'
import { gauntletSimulation } from './gauntlet-simulation'
import { readOptions } from './options'

function figuresOf(flags, roster = ROSTER) {
  const options = readOptions(`--rules gauntlet ${flags}`.split(' ')).value
  const simulation = gauntletSimulation(roster, options)
  for (let seed = 1; seed <= options.runs; seed++) simulation.play(seed)
  return simulation.report().figures
}

// A few seeds guard the balance against a careless change. docs/gauntlet.md has the full figures.
test.each([
  ['greedy', 1, 40, 0, 0.15],
  ['careful', 1, 60, 0.25, 0.55],
  ['search', 1, 15, 0.6, 1],
])('%s at tier %d clears its share of %d runs', (player, tier, runs, least, most) => {
  const { clearRate } = figuresOf(`--player ${player} --tier ${tier} --runs ${runs} --charm-runs 0`)
  expect(clearRate).toSatisfy((rate) => rate >= least && rate <= most)
})

test('every charm is measured with and without, even on a roster of one', () => {
  const figures = figuresOf('--runs 2 --charm-runs 1', rosterOfSize(1))
  expect(figures).toMatchObject({ runs: 2, charmRuns: 1, medianDuels: expect.any(Number) })
  for (const rates of [figures.clearRateByCharm, figures.clearRateWithoutCharm]) {
    expect(rates).toEqual(Object.fromEntries(CHARM_IDS.map((id) => [id, expect.any(Number)])))
  }
})

test.each([
  ['--rules gauntlet --tier 11', '--tier must be a whole number from 1 to 10, not "11".'],
  ['--rules duel --tier 2', '--tier needs --rules gauntlet.'],
  ['--rules gauntlet --against greedy', '--against needs --rules duel.'],
])('%s is refused', (line, message) => {
  expect(readOptions(line.split(' ')).error).toBe(message)
})

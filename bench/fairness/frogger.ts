// Measures how often a bot that errs as people do gets a frog across. See docs/frogger.md.
// Usage: npx tsx bench/fairness/frogger.ts [games for each figure]
import { frogger, startAtLevel } from '../../src/game/arcade/frogger/frogger'
import type { CauseOfDeath } from '../../src/game/arcade/frogger/state'
import { DIFFICULTIES, type Difficulty } from '../../src/game/arcade/rules'
import { playFrogger } from './frogger-bot'

const GAMES = Number(process.argv[2] ?? 40)
const LEVELS = Array.from({ length: 10 }, (_, index) => index + 1)
const SEEDS = Array.from({ length: GAMES }, (_, index) => index + 1)

const percent = (share: number): string => `${Math.round(100 * share)}%`
const setupOf = (seed: number, difficulty: Difficulty) => ({ seed, difficulty, twoPlayers: false })

/** Plays the level once for each seed, with three lives, until it is cleared or lost. */
function measureLevel(difficulty: Difficulty, level: number) {
  const tally = { crossed: 0, cleared: 0, deaths: [] as CauseOfDeath[] }
  for (const seed of SEEDS) {
    const start = startAtLevel(setupOf(100 * seed + level, difficulty), level)
    for (const { state, events } of playFrogger(start, -seed - 1000 * level)) {
      for (const event of events) {
        if (event.type === 'pad') tally.crossed++
        if (event.type === 'level') tally.cleared++
        if (event.type === 'died') tally.deaths.push(event.cause)
      }
      if (state.phase === 'cleared') break
    }
  }
  return tally
}

function measureRun(difficulty: Difficulty, seed: number) {
  const run = { level: 1, score: 0, steps: 0 }
  for (const { state } of playFrogger(frogger.start(setupOf(seed, difficulty)), -seed)) {
    Object.assign(run, { level: state.level, score: state.score, steps: run.steps + 1 })
  }
  return run
}

function quartiles(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b)
  const [low, median, high] = [1, 2, 3].map((quarter) => sorted[(quarter * sorted.length) >> 2])
  return `${median} (${low} to ${high})`
}

for (const difficulty of DIFFICULTIES) {
  const tallies = LEVELS.map((level) => measureLevel(difficulty, level))
  console.log(`\n${difficulty}, ${GAMES} games a level`)
  console.table(
    tallies.map(({ crossed, cleared, deaths }, index) => ({
      level: LEVELS[index],
      frogs: crossed + deaths.length,
      'frogs across': percent(crossed / (crossed + deaths.length)),
      'cleared with 3 lives': percent(cleared / GAMES),
    })),
  )
  if (tallies.some(({ cleared }) => cleared === 0)) process.exitCode = 1

  const deaths = tallies.flatMap((tally) => tally.deaths)
  const shares = [...new Set(deaths)]
    .sort()
    .map((cause) => `${cause} ${percent(deaths.filter((d) => d === cause).length / deaths.length)}`)
  console.log(`Deaths: ${shares.join(', ')}`)

  const runs = SEEDS.map((seed) => measureRun(difficulty, seed))
  const seconds = runs.map(({ steps }) => Math.round(steps / frogger.stepsPerSecond))
  console.log(
    `Whole runs, median (quartiles): level ${quartiles(runs.map(({ level }) => level))},`,
    `score ${quartiles(runs.map(({ score }) => score))}, seconds ${quartiles(seconds)}`,
  )
}

import type { BestRun } from './schema'

/** Runs are ranked against others of the same game, difficulty and speed. */
type Table = Pick<BestRun, 'game' | 'difficulty' | 'slow'>

const isSameTable = (a: Table, b: Table): boolean =>
  a.game === b.game && a.difficulty === b.difficulty && a.slow === b.slow

export const bestOf = (bestRuns: readonly BestRun[], table: Table): BestRun | undefined =>
  bestRuns.find((best) => isSameTable(best, table))

export const withBest = (bestRuns: readonly BestRun[], best: BestRun): BestRun[] => [
  ...bestRuns.filter((other) => !isSameTable(other, best)),
  best,
]

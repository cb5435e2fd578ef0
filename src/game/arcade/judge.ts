import { GAMES } from './games'
import { inputsByStep, Playthrough } from './playthrough'
import type { Standing } from './rules'
import type { Log, Run } from './schema'

type Ending = NonNullable<Standing['ending']> | 'limit' | 'given-up'

export interface Judgement extends Omit<Standing, 'ending'> {
  readonly ending: Ending
  /** Whether the run can be a best result. One that can't earns no coins either. */
  readonly counts: boolean
  readonly coins: number
}

const isSameLog = (a: Log, b: Log): boolean =>
  a.steps === b.steps && JSON.stringify(a.inputs) === JSON.stringify(b.inputs)

/** Plays a run again from its log. Undefined if no real run could have written that log. */
export function judgeRun(run: Run): Judgement | undefined {
  const { rules } = GAMES[run.game]
  const inputs = inputsByStep(run.log, rules.inputs)
  const replay = new Playthrough(rules, run)
  while (replay.steps < run.log.steps && !replay.isOver) replay.step(inputs.get(replay.steps) ?? [])
  // The replay logs only what it could play: known inputs, in order, and nothing past the end.
  if (!isSameLog(replay.log, run.log)) return undefined

  const standing = rules.standing(replay.current)
  const ending = standing.ending ?? (replay.isAtLimit ? 'limit' : 'given-up')
  const counts = ending !== 'given-up' && !run.twoPlayers && run.log.inputs.length > 0
  return { ...standing, ending, counts, coins: counts ? rules.prize(standing, run.difficulty) : 0 }
}

import type { RosterProblem } from './reading'

const MAX_MEGABYTES = 20

/** Ask before reading a file, so that a huge one is refused at once. */
export function sizeProblem(bytes: number): RosterProblem | undefined {
  const fits = bytes <= MAX_MEGABYTES * 1024 * 1024
  return fits ? undefined : { code: 'roster-too-large', most: MAX_MEGABYTES }
}

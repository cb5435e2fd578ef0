import { clamp } from '@game/lib/clamp'
import { LATEST_TIME } from '../formats/save-format'

/** Two computers' clocks may be this far apart without either being wrong. */
const CLOCK_SLACK_MS = 5 * 60_000

/** The nearest time that a save can hold, for a clock that is set before 1970 or after 9998. */
export const storableTime = (time: number): number => clamp(time, 0, LATEST_TIME)

/** The player's own date, as YYYY-MM-DD. */
export function localDate(time: number): string {
  const storable = storableTime(time)
  const local = storable - new Date(storable).getTimezoneOffset() * 60_000
  return new Date(local).toISOString().slice(0, 'YYYY-MM-DD'.length)
}

/** The latest first. A time that has not come yet is from a wrong clock, and goes after the others. */
export function latestFirst<Item>(
  items: readonly Item[],
  timeOf: (item: Item) => number,
  now: number,
): Item[] {
  const isFuture = (item: Item) => Number(timeOf(item) > storableTime(now) + CLOCK_SLACK_MS)
  return items.toSorted((a, b) => isFuture(a) - isFuture(b) || timeOf(b) - timeOf(a))
}

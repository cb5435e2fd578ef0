import { excessOf, MAX_LINKS, type Excess } from '@game/roster/limits'
import { countListed } from './families'

/** The limit that the rows are past. Links are only counted: following them takes far longer. */
export function excessIn(rows: readonly { type: string; evolution: string }[]): Excess | undefined {
  let links = 0
  for (const { evolution } of rows) {
    links += countListed(evolution)
    if (links > MAX_LINKS) break
  }
  return excessOf({ types: new Set(rows.map(({ type }) => type)).size, links })
}

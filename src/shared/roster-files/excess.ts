import { excessOf, type Excess } from '@game/roster/limits'
import { countListed } from './families'

/** The limit that the rows are past. Links are only counted: following them takes far longer. */
export function excessIn(rows: readonly { type: string; evolution: string }[]): Excess | undefined {
  return excessOf({
    types: new Set(rows.map(({ type }) => type)).size,
    links: rows.reduce((sum, { evolution }) => sum + countListed(evolution), 0),
  })
}

import type { CellFlaw, Columns } from './reading'
import type { Row } from './records'

/** What is wrong with a workbook's cell that the monster needs. A date can still be a name. */
export function flawIn({ flaws }: Row, columns: Columns): CellFlaw | undefined {
  if (!flaws) return undefined
  const flawsAt = (used: readonly number[]) => used.flatMap((column) => flaws[column] ?? [])
  const inWords = flawsAt([...columns.name, ...columns.type]).filter((flaw) => flaw !== 'date-cell')
  return inWords[0] ?? flawsAt([...columns.strength, ...columns.rarity])[0]
}

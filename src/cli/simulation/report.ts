/** Figures for `--json`, and the same as lines of text. */
interface Report {
  readonly figures: object
  readonly lines: readonly string[]
}

/** Plays one game for each seed, and then reports on them all. */
export interface Simulation {
  play(seed: number): void
  report(): Report
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1)
  return middle.reduce((sum, value) => sum + value, 0) / middle.length
}

export const sum = (values: readonly number[]): number =>
  values.reduce((total, each) => total + each, 0)

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

/** From 0 to 1, and 0 of nothing. */
export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / Math.max(items.length, 1)

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals))

/** The first column is set left and the others right. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => String(row[column] ?? '').length))
  return rows.map((row) =>
    row
      .map((cell, column) => String(cell)[column === 0 ? 'padEnd' : 'padStart'](widthOf(column)))
      .join('  '),
  )
}

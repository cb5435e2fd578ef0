import Papa from 'papaparse'
import type { CellFlaw } from './reading'

export interface Row {
  /** Where the row begins in the file, from 1. */
  readonly line: number
  /** Without the spaces around them. */
  readonly cells: readonly string[]
  /** The row as it was typed, where the file is text. */
  readonly text?: string
  readonly unclosed?: true
  /** By column, the cells of a workbook whose text is not what was meant. */
  readonly flaws?: Readonly<Record<number, CellFlaw>>
}

const MOST_LINES_IN_A_ROW = 1024
const CONTENT = /[^\s\p{Cc},;|"]/u

/** The rows that hold anything. A misplaced quote is blamed on its own line, and swallows no others. */
export function* rowsOf(lines: readonly string[], delimiter: string): Generator<Row> {
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]
    if (!text || (!CONTENT.test(text) && !hasOddQuotes(text))) continue
    const cells = soundRowAt(lines, index, delimiter)
    const last = index + (cells?.join().match(/\n/g)?.length ?? 0)
    yield {
      line: index + 1,
      text: lines.slice(index, last + 1).join('\n'),
      ...(cells ? { cells: cells.map(trim) } : misquoted(text, delimiter)),
    }
    index = last
  }
}

/** Papaparse gets more lines for as long as it finds a quote open. */
function soundRowAt(lines: readonly string[], at: number, delimiter: string): string[] | undefined {
  const line = lines[at] ?? ''
  if (!line.includes('"')) return line.split(delimiter)
  for (let count = 1; count <= MOST_LINES_IN_A_ROW; count *= 2) {
    const text = tightened(lines.slice(at, at + count).join('\n'), delimiter)
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: 1 })
    if (errors[0]?.code !== 'MissingQuotes') return errors[0] ? undefined : data[0]
  }
  return undefined
}

/** Reads the quotes as letters, which they are in: "Big" Bob */
function misquoted(text: string, delimiter: string): Omit<Row, 'line'> {
  const cells = Papa.parse<string[]>(text, { delimiter, fastMode: true }).data.flat().map(trim)
  return cells.some(hasOddQuotes)
    ? { cells: cells.map((cell) => cell.replaceAll('"', '').trim()), unclosed: true }
    : { cells: cells.map((cell) => cell.replace(/^"([^"]*)"$/, '$1')) }
}

/** Without the spaces around quoted cells, which papaparse misreads. */
const tightened = (text: string, delimiter: string): string =>
  text.replace(new RegExp(`(?<=^|[${delimiter}]) *((?:"[^"]*"?){1,9999})(?:\\s+$)?`, 'g'), '$1')

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0

const trim = (cell: string): string => cell.trim()

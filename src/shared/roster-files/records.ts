import Papa from 'papaparse'

export interface Row {
  /** Where the row begins in the file, from 1. */
  readonly line: number
  /** Without the spaces around them. */
  readonly cells: readonly string[]
  readonly unclosed?: true
}

const MOST_LINES_IN_A_ROW = 1000
const CONTENT = /[^\s\p{Cc},;|"]/u

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/)

/**
 * The rows that hold anything. Papaparse gets one at a time, so that an unclosed quote is blamed on
 * its own line and swallows no others.
 */
export function* rowsOf(lines: readonly string[], delimiter: string): Generator<Row> {
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]
    if (!text || (!CONTENT.test(text) && !hasOddQuotes(text))) continue
    const line = index + 1
    let cells = splitCells(text, delimiter)
    if (!cells && hasOddQuotes(text)) {
      const end = closingLine(lines, index)
      cells = end ? splitCells(lines.slice(index, end + 1).join('\n'), delimiter) : undefined
      if (end && cells) index = end
    }
    if (!cells)
      yield { line, cells: trimmed(text.replace(/"/g, '').split(delimiter)), unclosed: true }
    else yield { line, cells }
  }
}

/** Undefined when the quotes don't close. */
export function splitCells(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return trimmed(text.split(delimiter))
  const tight = tightened(text, delimiter)
  if (tight) {
    const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' })
    const [cells, another] = data
    return cells && !another && errors.length === 0 ? trimmed(cells) : undefined
  }

  // Quotes that are part of a name, as in: "Big" Bob
  const pieces = text.split(delimiter)
  if (pieces.some(hasOddQuotes)) return undefined
  return trimmed(pieces).map((piece) => piece.replace(/^"([^"]*)"$/, '$1'))
}

/**
 * Without the spaces around quoted cells, which papaparse misreads. Undefined when text follows a
 * closing quote, over which papaparse takes quadratic time.
 */
function tightened(text: string, delimiter: string): string | undefined {
  const quotedCell = `(?<=^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,9999}")[^\\S${delimiter}]*([^${delimiter}])?`
  let isSound = true
  const tight = text.replace(new RegExp(quotedCell, 'g'), (_, cell: string, after?: string) => {
    if (after) isSound = false
    return cell
  })
  return isSound ? tight : undefined
}

function closingLine(lines: readonly string[], opening: number): number | undefined {
  const end = Math.min(lines.length, opening + MOST_LINES_IN_A_ROW)
  for (let index = opening + 1; index < end; index++) {
    if (hasOddQuotes(lines[index] ?? '')) return index
  }
  return undefined
}

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0

const trimmed = (cells: readonly string[]): string[] => cells.map((cell) => cell.trim())

import Papa from 'papaparse'

export interface Row {
  /** Where the row begins in the file, from 1. */
  readonly line: number
  /** Without the spaces around them. */
  readonly cells: readonly string[]
  readonly unclosed?: true
}

const CONTENT = /[^\s\p{Cc},;|]/u

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/)

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean)

/**
 * The rows that hold anything. Papaparse gets one at a time, so that an unclosed quote is blamed on
 * its own line and swallows no others.
 */
export function* rowsOf(lines: readonly string[], delimiter: string): Generator<Row> {
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]
    if (!text || !CONTENT.test(text)) continue
    const line = index + 1
    let cells = splitCells(text, delimiter)
    if (!cells && hasOddQuotes(text)) {
      const end = closingLine(lines, index)
      cells = end ? splitCells(lines.slice(index, end + 1).join('\n'), delimiter) : undefined
      if (end && cells) index = end
    }
    if (!cells)
      yield { line, cells: trimmed(text.replace(/"/g, '').split(delimiter)), unclosed: true }
    else if (cells.some(Boolean)) yield { line, cells }
  }
}

/** Undefined when the quotes don't close. */
export function splitCells(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return trimmed(text.split(delimiter))
  const tight = text.includes(' "') ? withoutPadding(text, delimiter) : text
  const { data, errors } = Papa.parse<string[]>(tight.trimEnd(), { delimiter, newline: '\n' })
  if (errors.length === 0) return data.length === 1 ? data[0] && trimmed(data[0]) : undefined

  // Quotes that are part of a name, as in: "Big" Bob
  const pieces = text.split(delimiter)
  if (pieces.some(hasOddQuotes)) return undefined
  return trimmed(pieces).map((piece) => piece.replace(/^"([^"]*)"$/, '$1'))
}

/** Papaparse takes a quote that follows a space for an ordinary character. */
function withoutPadding(text: string, delimiter: string): string {
  const quotedCell = `(?<=^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,9999}")`
  return text.replace(new RegExp(quotedCell, 'g'), '$1')
}

function closingLine(lines: readonly string[], opening: number): number | undefined {
  for (let index = opening + 1; index < lines.length; index++) {
    if (hasOddQuotes(lines[index] ?? '')) return index
  }
  return undefined
}

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0

const trimmed = (cells: readonly string[]): string[] => cells.map((cell) => cell.trim())

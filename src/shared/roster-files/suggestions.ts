import { excerpt, readNumber } from './cells'
import { readFacts } from './facts'
import { namesStandardType } from './monster-types'
import type { Columns, Fault, Field, Scales, Suggestion } from './reading'
import type { Row } from './records'
import { usedWidth } from './table'
import { fixBetween, typedOf } from './typed-row'

type Cells = readonly string[]

interface Context {
  readonly columns: Columns
  readonly scales: Scales
  readonly width: number
}

interface Guess {
  readonly cells: Cells
  /** The one to show. */
  readonly column: number
}

/** What was probably meant by a bad row, where that makes the whole row sound. */
export function suggestionFor(row: Row, fault: Fault, context: Context): Suggestion | undefined {
  const { columns, scales } = context
  const guess = guessesAt(row.cells, fault, context).find(
    ({ cells }) => readFacts(typedOf(cells, columns), scales).ok,
  )
  if (!guess) return undefined
  const value = excerpt(guess.cells[guess.column] ?? '')
  return { value, fix: fixBetween(row.cells, guess.cells) }
}

function guessesAt(cells: Cells, fault: Fault, context: Context): Guess[] {
  const { columns, width } = context
  function rewritten(field: Field, rewrite: (cell: string) => string | undefined): Guess[] {
    return columns[field].flatMap((column) => {
      const cell = rewrite(cells[column] ?? '')
      return cell ? { column, cells: cells.with(column, cell) } : []
    })
  }
  const rejoined = (): Guess[] => (cells.length > width ? rejoinedText(cells, context) : [])

  switch (fault) {
    case 'unclosed-quote':
      return usedWidth(cells) > width ? rejoined() : rewritten('name', (name) => name)
    case 'split-number':
      return columns.strength.map((column) => rejoinedNumber(cells, column))
    case 'extra-cells':
      return rejoined()
    case 'bad-strength':
      return [...rejoined(), ...rewritten('strength', strengthIn)]
    case 'bad-rarity':
      return rewritten('rarity', rarityIn)
    default:
      return []
  }
}

function joined(cells: Cells, column: number, count: number, between: string): Guess {
  const cell = cells.slice(column, column + count).join(between)
  return { column, cells: cells.toSpliced(column, count, cell) }
}

function rejoinedNumber(cells: Cells, column: number): Guess {
  const rest = [...cells.slice(column + 1), '']
  return joined(cells, column, 1 + rest.findIndex((cell) => !/^\d{3}$/.test(cell)), '')
}

/** A text with a separator in it, as in `Bob, Jr`. The likeliest column comes first. */
function rejoinedText(cells: Cells, { columns, width }: Context): Guess[] {
  const { name, type, form, evolvesInto, description } = columns
  const typeCell = cells[type[0] ?? -1] ?? ''
  const isTypeInPlace = typeCell.includes('(') || namesStandardType(typeCell)
  const isTypeSplit = namesStandardType(cells[(type[0] ?? 0) + 1] ?? '')
  const texts = [...description, ...evolvesInto, ...form]
  const facts = isTypeInPlace ? [...type, ...name] : [...name, ...type]
  const count = 1 + Math.max(usedWidth(cells) - width, 1)
  return (isTypeSplit ? [...facts, ...texts] : [...texts, ...facts]).map((column) =>
    joined(cells, column, count, ', '),
  )
}

/** The one number in `300 HP`, `about 40`, `12O`, `70/100` or `2.5`, but not in `2k`. */
function strengthIn(cell: string): string | undefined {
  const digits = excerpt(cell)
    .replace(/(?<=\d) ?(\/|out of) ?10+$/i, '')
    .replace(/(?<=\d)o+(?!\p{L})/giu, (os) => '0'.repeat(os.length))
  const [, number = ''] =
    /^[^\d.,−-]*(\d(?:[\d.,]*\d)?)(?! ?([km]\b|[mb]il|thou))\D*$/i.exec(digits) ?? []
  const strength = Math.max(1, Math.round(readNumber(number)))
  return readNumber(number) > 0 ? String(strength) : undefined
}

/** A key held too long as in `33`, a mark as in `3/5`, or a near miss as in `6`. */
function rarityIn(cell: string): string | undefined {
  const [, digit] = /^([1-5])(?:\1+| ?\/ ?5)$/.exec(cell) ?? []
  const number = readNumber(cell)
  if (digit || !(number >= 0 && number <= 10)) return digit
  return String(Math.min(5, Math.max(1, Math.round(number))))
}

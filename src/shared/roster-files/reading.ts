import type { Excess } from '@game/roster/limits'
import type { Roster } from '@game/roster/monster'

export const NEEDED_FIELDS = ['name', 'type', 'strength'] as const
export const TOUCH_FIELDS = ['description', 'signature', 'trick'] as const
export const FIELDS = [...NEEDED_FIELDS, 'rarity', 'form', 'evolvesInto', ...TOUCH_FIELDS] as const
export type Field = (typeof FIELDS)[number]

/** Each field's columns, counted from 0. Only the strength can have several, which are summed. */
export type Columns = Readonly<Record<Field, readonly number[]>>

/** The cells that decide whether a row is a monster, as they were typed. */
export type TypedRow = Readonly<Record<'name' | 'type' | 'strength' | 'rarity', string>>

/** What to read in place of a row's cells, by column. The other cells stay the file's. */
export type Fix = Readonly<Record<number, string>>
/** By line. */
export type Fixes = Readonly<Record<number, Fix>>

/** What can be done to a whole column: translating types, and rescaling numbers. */
export type Conversion = 'type' | 'strength' | 'rarity'

export interface ReadOptions {
  readonly encoding?: string
  /** A workbook's sheet, by name or by number from 1. */
  readonly sheet?: string
  /** By heading, or by number from 1. An empty list means that the field has no column. */
  readonly columns?: Partial<Record<Field, readonly string[]>>
  /** Whether the table's first row holds headings. It is guessed unless this says. */
  readonly header?: boolean
  /** Each is made where the column plainly needs it, unless this says always or never. */
  readonly convert?: Partial<Record<Conversion, boolean>>
  readonly fixes?: Fixes
}

/** Why a file gives no roster. */
export type RosterProblem =
  | Excess
  | FormatProblem
  | { readonly code: 'roster-empty' | 'roster-no-rows' | 'roster-columns-unclear' }
  | { readonly code: `roster-is-${ForeignKind}` }
  | { readonly code: 'roster-too-large' | 'roster-too-many'; readonly most: number }
  | { readonly code: 'roster-too-wide' | 'roster-bad-row'; readonly line: number }
  | { readonly code: 'roster-no-such-column' | 'roster-no-such-encoding'; readonly value: string }

type FormatProblem =
  | { readonly code: 'workbook-damaged' | 'workbook-locked' | 'roster-has-no-sheets' }
  | { readonly code: 'workbook-too-large'; readonly most: number }
  | { readonly code: 'workbook-empty-sheet'; readonly value: string }
  | { readonly code: 'workbook-no-such-sheet'; readonly value: string; readonly list: string }
  | { readonly code: 'json-broken' | 'json-no-list' }
  | { readonly code: 'json-broken-at'; readonly line: number }

export type ForeignKind = 'numbers' | 'picture' | 'document' | 'archive' | 'markup' | 'binary'

export type CellFlaw = 'unsaved-formula' | 'error-cell' | 'date-cell'

export type Fault =
  | CellFlaw
  | 'no-name'
  | 'long-name'
  | 'no-type'
  | 'long-type'
  | 'no-strength'
  | 'bad-strength'
  | 'huge-strength'
  | 'bad-rarity'
  | 'unclosed-quote'
  | 'extra-cells'
  | 'split-number'

export interface Suggestion {
  /** The cell that changes, to show. */
  readonly value: string
  readonly fix: Fix
}

export interface BadRow {
  readonly line: number
  readonly fault: Fault
  readonly typed: TypedRow
  readonly suggestion?: Suggestion
}

/** Something that the reader decided. Without a line, it concerns the whole file. */
export type Note = { readonly line?: number } & (
  | { readonly code: 'no-header' | 'rarity-derived' }
  | { readonly code: Remark; readonly value: string }
  | { readonly code: Change; readonly value: string; readonly result: string }
  | {
      readonly code: 'typo' | 'evolution-typo'
      readonly value: string
      readonly result: string
      /** What mends it, on every line that has it. */
      readonly fixes: Fixes
    }
)

type Remark =
  | ('encoding' | 'skipped' | 'unknown-header' | 'row-numbers' | 'unheaded')
  | ('line-break' | 'unreadable' | 'hidden-characters')
  | ('new-type' | 'blank-part' | 'blank-rarity' | 'one-rarity')
  | ('long-description' | 'unknown-signature' | 'unknown-trick')

type Change =
  | ('markdown' | 'named-by-form' | 'numbered')
  | ('first-type' | 'type-remark' | 'translated' | 'respelled')
  | ('thousands' | 'decimals' | 'scaled' | 'giant' | 'rarity-scale' | 'rarity-words')
  | ('unknown-evolution' | 'cycle')

/** How the file's numbers are read. */
export interface Scales {
  /** The mark that is a decimal one even before three digits, as in `1.125`. */
  readonly decimalMark?: string
  /** A power of ten that makes strengths with decimals whole. */
  readonly strengthFactor: number
  readonly mapsRarities: boolean
}

/** A row as the file has it. */
export interface SourceRow {
  readonly text: string
  readonly cells: readonly string[]
}

/** A value, and what was decided on the way to it. */
export type Noted<Value> = readonly [Value, readonly Note[]]

export interface Column {
  /** Empty when the file gives none. */
  readonly heading: string
  readonly example: string
}

export interface Book {
  readonly sheets: readonly { readonly name: string; readonly hidden: boolean }[]
  /** The name of the sheet that was read. */
  readonly chosen: string
}

/** All that was made of a file. While a needed field has no column, it holds no rows. */
export interface Reading {
  readonly available: readonly Column[]
  readonly columns: Columns
  readonly monsters: Roster
  readonly badRows: readonly BadRow[]
  readonly notes: readonly Note[]
  readonly firstRow: { readonly line: number; readonly isHeader: boolean }
  readonly scales: Scales
  /** By line, the rows that have a fault, a note or a fix. */
  readonly sources: Readonly<Record<number, SourceRow>>
  /** Absent unless the file is a workbook. */
  readonly book?: Book
}

export const missingFields = (columns: Columns): Field[] =>
  NEEDED_FIELDS.filter((field) => columns[field].length === 0)

const MAX_MEGABYTES = 20

/** Ask before reading a file, so that a huge one is refused at once. */
export function sizeProblem(bytes: number): RosterProblem | undefined {
  const fits = bytes <= MAX_MEGABYTES * 1024 * 1024
  return fits ? undefined : { code: 'roster-too-large', most: MAX_MEGABYTES }
}

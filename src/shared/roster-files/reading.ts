import type { Excess } from '@game/roster/limits'
import type { Roster } from '@game/roster/monster'

export const NEEDED_FIELDS = ['name', 'type', 'strength'] as const
export const FIELDS = [...NEEDED_FIELDS, 'rarity', 'form', 'evolvesInto'] as const
export type Field = (typeof FIELDS)[number]

/** Each field's columns, counted from 0. Only the strength can have several, which are summed. */
export type Columns = Readonly<Record<Field, readonly number[]>>

/** The cells that decide whether a row is a monster, as they were typed. */
export type TypedRow = Readonly<Record<'name' | 'type' | 'strength' | 'rarity', string>>

export interface ReadOptions {
  readonly encoding?: string
  /** A workbook's sheet, by name or by number from 1. */
  readonly sheet?: string
  /** By heading, or by number from 1. An empty list means that the field has no column. */
  readonly columns?: Partial<Record<Field, readonly string[]>>
  /** What to read in place of a line. */
  readonly fixes?: Readonly<Record<number, TypedRow>>
}

/** Why a file gives no roster. */
export type RosterProblem =
  | Excess
  | { readonly code: 'roster-empty' | 'roster-no-rows' | 'roster-columns-unclear' }
  | { readonly code: `roster-is-${ForeignKind}` }
  | { readonly code: 'roster-too-large' | 'roster-too-many'; readonly most: number }
  | { readonly code: 'roster-too-wide' | 'roster-bad-row'; readonly line: number }
  | { readonly code: 'roster-no-such-column' | 'roster-no-such-encoding'; readonly value: string }

export type ForeignKind = 'workbook' | 'picture' | 'document' | 'archive' | 'markup' | 'binary'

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

export interface BadRow {
  readonly line: number
  readonly fault: Fault
  readonly typed: TypedRow
}

/** Something that the reader decided. Without a line, it concerns the whole file. */
export type Note = { readonly line?: number } & (
  | { readonly code: 'no-header' | 'unknown-header' | 'rarity-derived' }
  | { readonly code: 'encoding' | 'skipped' | 'new-type' | 'blank-rarity'; readonly value: string }
  | { readonly code: 'line-break' | 'unreadable' | 'hidden-characters'; readonly value: string }
  | { readonly code: 'blank-part'; readonly value: string }
  | {
      readonly code: 'thousands' | 'decimals' | 'typo' | 'first-type' | 'rarity-scale'
      readonly value: string
      readonly result: string
    }
  | {
      readonly code: 'named-by-form' | 'numbered' | 'unknown-evolution' | 'cycle'
      readonly value: string
      readonly result: string
    }
)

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

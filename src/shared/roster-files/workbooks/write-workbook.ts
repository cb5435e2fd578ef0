import { writeXLSX, type CellObject, type WorkSheet } from '@e965/xlsx'
import type { Monster, Roster } from '@game/roster/monster'
import { guardFormula, unguard } from '../cells'
import { familyText } from '../families'
import { HEADINGS } from '../write-roster'

const COLUMN_WIDTHS = [24, 12, 10, 8, 24, 48, 12, 12]
/** Keeps a cell as text even when it is edited, so that 3-4 stays a name and =1 never runs. */
const TEXT_FORMAT = '@'

const valuesOf = (monster: Monster): (string | number)[] => [
  monster.name,
  monster.type,
  monster.strength,
  monster.rarity,
  familyText(monster.evolvesInto),
  monster.description ?? '',
  monster.signature ?? '',
  monster.trick ?? '',
]

/** Some sentences, for a sheet after the monsters'. */
export interface Advice {
  readonly title: string
  readonly lines: readonly string[]
}

/** An .xlsx file that reads back as the same roster. Import it with `import()`, for SheetJS's size. */
export function workbookBytes(roster: Roster, sheetName: string, advice?: Advice): Uint8Array {
  const headings = [...HEADINGS, 'Description', 'Signature', 'Trick']
  const Sheets = {
    [sheetName]: sheetOf([headings, ...roster.map(valuesOf)], COLUMN_WIDTHS),
    ...(advice && {
      [advice.title]: sheetOf(
        advice.lines.map((line) => [line]),
        [120],
      ),
    }),
  }
  const options = { type: 'array', compression: true, bookSST: true } as const
  return new Uint8Array(writeXLSX({ SheetNames: Object.keys(Sheets), Sheets }, options))
}

function sheetOf(rows: readonly (string | number)[][], widths: readonly number[]): WorkSheet {
  const lastColumn = 'ABCDEFGH'.charAt(widths.length - 1)
  return {
    '!data': rows.map((row) => row.map(cellOf)),
    '!ref': `A1:${lastColumn}${rows.length}`,
    '!cols': widths.map((wch) => ({ wch })),
  }
}

function cellOf(value: string | number): CellObject {
  if (typeof value === 'number') return { t: 'n', v: value }
  // A text cell needs no guard, unless the reader would mistake its start for one.
  const text = unguard(value) === value ? value : guardFormula(value)
  // The format spells a character as _x0041_, and SheetJS doesn't protect text that looks so.
  return { t: 's', v: text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'), z: TEXT_FORMAT }
}

import { refuse, type Result } from '@game/lib/result'
import { readRows } from './read-rows'
import type { Reading, ReadOptions, RosterProblem } from './reading'
import { rowsOf } from './records'
import { tableLikeness } from './table'

/** The first wins a tie: commas also turn up inside numbers and names. */
const DELIMITERS = ['\t', ';', ',', '|']
const MAX_LINE_LENGTH = 200_000

/** The reader from decoded text on. It needs no detector, so the game starts without one. */
export function readText(text: string, options: ReadOptions = {}): Result<Reading, RosterProblem> {
  const lines = text.split(/\r\n|\r|\n/)
  const overlong = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH)
  if (overlong >= 0) return refuse({ code: 'roster-too-wide', line: overlong + 1 })

  const declared = /^"?sep=([\t;,|:~])/i.exec(lines[0] ?? '')?.[1]
  if (declared) lines[0] = ''
  return readRows(rowsOf(lines, declared ?? guessDelimiter(lines)), options)
}

function guessDelimiter(lines: readonly string[]): string {
  const scores = DELIMITERS.map((delimiter) => tableLikeness(rowsOf(lines, delimiter)))
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ','
}

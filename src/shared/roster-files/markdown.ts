import { MAX_CODE_UNITS } from '@game/roster/limits'
import { excerpt } from './cells'
import type { Noted } from './reading'
import type { Row } from './records'

const LINK = /!?\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g
const EMPHASIS = /(?<![\\*])(\*{1,3}|~~|`+)(?![\s*])(.+?)(?<![\s\\*])\1/g
/** Inside a word, as in `snake_case`, an underscore is only an underscore. */
const UNDERLINES = /(?<![\p{L}\p{N}\\_])(_{1,3})(?![\s_])(.+?)(?<![\s\\_])\1(?![\p{L}\p{N}])/gu
const TAG = /<\/?(?:b|i|em|strong|code)>/gi
const ESCAPE = /\\([\\`*_[\]()|~#.!-])/g

/** The code fence or the rule of a table copied from Markdown. */
export const isDecoration = ({ cells }: Row): boolean =>
  cells.every((cell) => !cell || /^(```\w*|:?-+:?)$/.test(cell))

export const isMarkdown = (rows: readonly Row[]): boolean =>
  rows.some((row) => row.text?.includes('|') && isDecoration(row)) ||
  rows.filter(({ text }) => text?.startsWith('|')).length * 2 > rows.length

/** The rows as they would be shown, without the marks for bold type, links and the like. */
export function withoutMarkdown(rows: readonly Row[]): Noted<Row[]> {
  const plain = rows.map((row) => ({ ...row, cells: withEscapedBars(row).map(shown) }))
  for (const { line, cells } of rows) {
    const value = cells.find((cell) => shown(cell) !== cell)
    if (!value) continue
    return [
      plain,
      [{ code: 'markdown', line, value: excerpt(value), result: excerpt(shown(value)) }],
    ]
  }
  return [plain, []]
}

const withEscapedBars = ({ cells, text = '' }: Row): readonly string[] =>
  text.includes('\\|') ? text.split(/(?<!\\)\|/).map((cell) => cell.trim()) : cells

function shown(cell: string): string {
  if (cell.length > MAX_CODE_UNITS) return cell
  const unwrapped = (text: string) => text.replace(EMPHASIS, '$2').replace(UNDERLINES, '$2')
  return unwrapped(unwrapped(cell.replace(LINK, '$1').replace(TAG, '')))
    .replace(ESCAPE, '$1')
    .trim()
}

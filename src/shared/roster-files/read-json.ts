import { refuse, type Result } from '@game/lib/result'
import { familyText } from './families'
import { numberText } from './number-text'
import { readRows } from './read-rows'
import type { Reading, ReadOptions, RosterProblem } from './reading'
import type { Row } from './records'
import { MAX_COLUMNS } from './table'

type Fields = Readonly<Record<string, unknown>>

const DEEPEST = 3

/** A list of objects, whose keys are the headings, or of lists. An item's line is its number. */
export function readJson(text: string, options: ReadOptions): Result<Reading, RosterProblem> {
  let parsed: unknown
  try {
    parsed = JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1]
    if (!position) return refuse({ code: 'json-broken' })
    const line = text.slice(0, Number(position)).split('\n').length
    return refuse({ code: 'json-broken-at', line })
  }
  const items = listIn(parsed)
  if (items?.every(Array.isArray)) return readRows(rowsOfLists(items), options)
  if (!items?.some(isObject)) return refuse({ code: 'json-no-list' })

  const records = items.map((item) => new Map(isObject(item) ? flatten(item) : []))
  const keys = new Set<string>()
  for (const [at, record] of records.entries()) {
    for (const key of record.keys()) keys.add(key)
    if (keys.size > MAX_COLUMNS) return refuse({ code: 'roster-too-wide', line: at + 1 })
  }
  return readRows(rowsOfRecords([...keys], records), { ...options, header: true })
}

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The list itself, the longest one in `{ "monsters": […] }`, or the values of `{ "pip": {…} }`. */
function listIn(parsed: unknown): readonly unknown[] | undefined {
  if (!isObject(parsed)) return Array.isArray(parsed) ? parsed : undefined
  const values = Object.values(parsed)
  if (values.every(isObject)) return values
  const lists = values.filter(Array.isArray).filter((list) => list.some(isObject))
  return lists.sort((a, b) => b.length - a.length)[0]
}

/** `{ "stats": { "hp": 45 } }` has a column “stats.hp”. */
function flatten(fields: Fields, path: readonly string[] = []): [string, string][] {
  return Object.entries(fields).flatMap(([key, value]): [string, string][] =>
    isObject(value) && path.length < DEEPEST
      ? flatten(value, [...path, key])
      : [[[...path, key].join('.'), textOf(value)]],
  )
}

function textOf(value: unknown): string {
  return Array.isArray(value) ? familyText(value.map(plainText).filter(Boolean)) : plainText(value)
}

function plainText(value: unknown): string {
  if (typeof value === 'number') return numberText(value)
  return typeof value === 'string' || typeof value === 'boolean' ? String(value).trim() : ''
}

function* rowsOfLists(lists: readonly unknown[][]): Generator<Row> {
  for (const [at, list] of lists.entries()) {
    const cells = list.map(textOf)
    if (cells.some(Boolean)) yield { line: at + 1, cells }
  }
}

function* rowsOfRecords(keys: string[], records: readonly Map<string, string>[]): Generator<Row> {
  yield { line: 0, cells: keys.map((key) => key.trim()) }
  for (const [at, record] of records.entries()) {
    const cells = keys.map((key) => record.get(key) ?? '')
    if (cells.some(Boolean)) yield { line: at + 1, cells }
  }
}

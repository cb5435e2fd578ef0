import { ok, refuse, type Result } from '@game/result'
import { MONSTER_TYPES, type Monster, type Roster } from '@game/roster/monster'
import { monsterSchema } from '@game/roster/schema'
import Papa from 'papaparse'

export interface RosterProblem {
  readonly code: 'roster-empty' | 'roster-bad-row' | 'roster-repeated-name' | 'roster-not-utf8'
  readonly line: number
}

/** Reads UTF-8 lines of `Name,Type,Strength,Rarity`, with no header. */
export function readRoster(bytes: Uint8Array): Result<Roster, RosterProblem> {
  const monsters = new Map<string, Monster>()
  const lines = new TextDecoder().decode(bytes).split(/\r\n|\r|\n/)

  for (const [index, text] of lines.entries()) {
    const line = index + 1
    if (/[\uFFFD\0]/.test(text)) return refuse({ code: 'roster-not-utf8', line })
    if (/^[\s,]*$/.test(text)) continue
    const monster = readRow(text)
    if (!monster) return refuse({ code: 'roster-bad-row', line })
    if (monsters.has(monster.name)) return refuse({ code: 'roster-repeated-name', line })
    monsters.set(monster.name, monster)
  }
  return monsters.size > 0 ? ok([...monsters.values()]) : refuse({ code: 'roster-empty', line: 1 })
}

// A line at a time, so that an unclosed quote is blamed on its own line and swallows no others.
function readRow(text: string): Monster | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: ',' })
  const [name, type = '', strength, rarity, ...extra] = (data[0] ?? []).map((cell) => cell.trim())
  if (errors.length > 0 || extra.some(Boolean)) return undefined
  return monsterSchema.safeParse({
    name,
    type: MONSTER_TYPES.find((known) => known.toLowerCase() === type.toLowerCase()) ?? type,
    strength: wholeNumber(strength),
    rarity: wholeNumber(rarity),
  }).data
}

const wholeNumber = (cell = ''): number => (/^\d+(\.0)?$/.test(cell) ? Number(cell) : NaN)

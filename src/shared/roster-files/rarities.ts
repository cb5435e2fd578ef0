import { RARITIES, type Rarity } from '@game/roster/monster'
import { excerpt, readNumber } from './cells'
import { plainWords } from './headings'
import type { Note, Noted } from './reading'

/** From rarity 1 to rarity 5. */
const WORDS = [
  'common,very common,normal,basic,c,n,haufig,gewohnlich,commun,commune,comun,comum,comune',
  'uncommon,u,uc,ungewohnlich,peu commun,peu commune,poco comun,incomum,non comune',
  'rare,r,selten,raro,rara',
  'epic,very rare,super rare,sr,episch,sehr selten,epique,tres rare,epico,epica,muy raro',
  'legendary,legend,mythic,mythical,ultra rare,ssr,ur,legendar,legendaire,legendario,lendario,leggendario',
].map((words) => words.split(','))

/** A number, a word such as "rare", or a row of stars. Otherwise NaN. */
export function readRarity(cell: string): number {
  const number = readNumber(cell.replace(/ ?(stars?|[★⭐*])$/i, ''))
  if (Number.isFinite(number)) return number
  if (/^[★⭐*][★⭐*☆\s]{0,20}$/.test(cell.replaceAll('\uFE0F', ''))) {
    return cell.replace(/[^★⭐*]/g, '').length
  }
  const words = plainWords(cell)
  return WORDS.findIndex((known) => known.includes(words)) + 1 || NaN
}

export const isRarity = (value: number): value is Rarity => RARITIES.some((step) => step === value)

/** Whether the values outside 1 to 5 are so few that they are slips, and not another scale. */
export function straysAreSlips(values: readonly number[]): boolean {
  const strays = values.filter((value) => !isRarity(value)).length
  return values.length >= 10 && strays <= Math.max(1, values.length / 100)
}

interface Rated {
  readonly line: number
  readonly name: string
  readonly strength: number
  /** On the file's own scale. Absent when the cell is empty, or there is none. */
  readonly grade?: number
}

/** Gives each row a rarity: its own, its own mapped to 1 to 5, or one from its strength's rank. */
export function withRarities<Row extends Rated>(
  rows: readonly Row[],
): Noted<(Row & { rarity: Rarity })[]> {
  const grades = [...new Set(rows.flatMap(({ grade }) => grade ?? []))].sort((a, b) => a - b)
  const isStandard = grades.every(isRarity)
  const scale = new Map(
    grades.map((grade, rank) => [
      grade,
      isStandard && isRarity(grade)
        ? grade
        : rarityAt(grades.length > 1 ? rank / (grades.length - 1) : 0.5),
    ]),
  )
  const shareBelow = ranksOf(rows.map(({ strength }) => strength))
  const rated = rows.map((row) => ({
    ...row,
    rarity: scale.get(row.grade ?? NaN) ?? rarityAt(shareBelow(row.strength)),
  }))

  if (grades.length === 0) return [rated, rows.length > 0 ? [{ code: 'rarity-derived' }] : []]
  const blanks = rows
    .filter(({ grade }) => grade === undefined)
    .map(({ line, name }): Note => ({ code: 'blank-rarity', line, value: excerpt(name) }))
  const range = { value: String(grades[0]), result: String(grades.at(-1)) }
  return [rated, isStandard ? blanks : [{ code: 'rarity-scale', ...range }, ...blanks]]
}

const rarityAt = (share: number): Rarity => RARITIES[Math.floor(share * RARITIES.length)] ?? 5

/** For a value, the share of all values that are smaller. Equal ones count as half. */
function ranksOf(values: readonly number[]): (value: number) => number {
  const spans = new Map<number, { first: number; last: number }>()
  for (const [index, value] of values.toSorted((a, b) => a - b).entries()) {
    spans.set(value, { first: spans.get(value)?.first ?? index, last: index })
  }
  return (value) => {
    const { first = 0, last = 0 } = spans.get(value) ?? {}
    return (first + last + 1) / 2 / values.length
  }
}

import { once } from '@game/lib/once'
import { RARITIES, type Rarity } from '@game/roster/monster'
import { excerpt, readNumber } from './cells'
import { plainWords } from './headings'
import type { Note, Noted } from './reading'

/** From rarity 1 to rarity 5. */
const WORDS = [
  `common,very common,normal,basic,c,n,häufig,gewöhnlich,commun,commune,común,comum,comune,обычный,
    обычная,コモン,ノーマル,ふつう,일반,흔함,노말,普通,常见`,
  `uncommon,u,uc,ungewöhnlich,peu commun,peu commune,poco común,incomum,non comune,необычный,
    необычная,アンコモン,고급,언커먼,少见,罕见`,
  'rare,r,selten,raro,rara,редкий,редкая,レア,희귀,레어,稀有',
  `epic,very rare,super rare,sr,episch,sehr selten,épique,très rare,épico,épica,muy raro,muito raro,
    эпический,эпическая,очень редкий,エピック,スーパーレア,영웅,에픽,史诗`,
  `legendary,legend,mythic,mythical,ultra rare,ssr,ur,legendär,légendaire,legendario,legendaria,
    lendário,lendária,leggendario,легендарный,легендарная,レジェンド,伝説,でんせつ,전설,传说`,
]

const knownWords = once(
  () =>
    new Map(
      WORDS.flatMap((words, step) => words.split(',').map((word) => [plainWords(word), step + 1])),
    ),
)

/** A number, a word such as "rare", or a row of stars. Otherwise NaN. */
export function readRarity(cell: string): number {
  if (!cell) return NaN
  const number = readNumber(cell.replace(/ ?(stars?|[★⭐*星성])$/i, ''))
  if (Number.isFinite(number)) return number
  if (/^[★⭐*][★⭐*☆\s]{0,20}$/.test(cell.replaceAll('\uFE0F', ''))) {
    return cell.replace(/[^★⭐*]/g, '').length
  }
  return knownWords().get(plainWords(cell)) ?? NaN
}

export const isRarity = (value: number): value is Rarity => RARITIES.some((step) => step === value)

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
  /** Those of a column that is on another scale. */
  gradesToMap: readonly number[],
): Noted<(Row & { rarity: Rarity })[]> {
  const grades = [...new Set(gradesToMap)].sort((a, b) => a - b)
  const steps = new Map(grades.map((grade, rank) => [grade, rarityAt(rank / (grades.length - 1))]))
  const isFlat = grades.length === 1
  const own = (grade = NaN): Rarity | undefined =>
    isFlat ? undefined : (steps.get(grade) ?? (isRarity(grade) ? grade : undefined))
  const shareBelow = ranksOf(rows.map(({ strength }) => strength))
  const rated = rows.map((row) => ({
    ...row,
    rarity: own(row.grade) ?? rarityAt(shareBelow(row.strength)),
  }))

  const [value, result] = [String(grades[0]), String(grades.at(-1))]
  if (isFlat) return [rated, [{ code: 'one-rarity', value }]]
  const blanks = rows
    .filter(({ grade }) => grade === undefined)
    .map(({ line, name }): Note => ({ code: 'blank-rarity', line, value: excerpt(name) }))
  if (grades.length > 0) return [rated, [{ code: 'rarity-scale', value, result }, ...blanks]]
  return [
    rated,
    rows.length > 0 && blanks.length === rows.length ? [{ code: 'rarity-derived' }] : blanks,
  ]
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

import { ok, refuse, type Result } from '@game/lib/result'
import { fitsLabel, MAX_STRENGTH } from '@game/roster/limits'
import { cleanText, readSum } from './cells'
import { capitalised, typesIn } from './monster-types'
import { isRarity, readRarity } from './rarities'
import type { Fault, Scales, TypedRow } from './reading'
import { typeWordOf } from './type-words'

// The importer and the workshop both take a monster's facts from typed text through these.

const AS_TYPED: Scales = { strengthFactor: 1, mapsRarities: false }

export function readName(typed: string): Result<string, Fault> {
  const name = cleanText(typed)
  if (!name) return refuse('no-name')
  return fitsLabel(name) ? ok(name) : refuse('long-name')
}

function readFirstType(typed: string): Result<string, Fault> {
  const [type] = typesIn(typed)
  if (!type) return refuse('no-type')
  return fitsLabel(type) ? ok(type) : refuse('long-type')
}

/** One type by itself. Where `known` has it in other capitals, that spelling is kept. */
export function readType(typed: string, known: readonly string[] = []): Result<string, Fault> {
  const first = readFirstType(typed)
  if (!first.ok) return first
  const same = known.find((type) => type.toLowerCase() === first.value.toLowerCase())
  const word = typeWordOf(first.value)
  return ok(same ?? (word && !word.isDoubtful ? word.type : capitalised(first.value)))
}

/** A whole number, or a sum such as `45 + 49`. Only a scaled one may have decimals. */
export function readStrength(typed: string, scales = AS_TYPED): Result<number, Fault> {
  if (!typed.trim()) return refuse('no-strength')
  const { strengthFactor, decimalMark } = scales
  const sum = readSum(typed, decimalMark)
  const strength = strengthFactor === 1 ? sum : Math.round(sum * strengthFactor)
  if (strength > MAX_STRENGTH) return refuse('huge-strength')
  return Number.isInteger(strength) && strength > 0 ? ok(strength) : refuse('bad-strength')
}

/** A rarity on the file's own scale. It may be left empty. */
function readGrade(typed: string, { mapsRarities }: Scales): Result<number | undefined, Fault> {
  if (!typed.trim()) return ok(undefined)
  const grade = readRarity(typed)
  return (mapsRarities ? Number.isFinite(grade) : isRarity(grade))
    ? ok(grade)
    : refuse('bad-rarity')
}

/** Each fact of a row, or what is wrong with it. */
export const readEachFact = (typed: TypedRow, scales: Scales) => ({
  name: readName(typed.name),
  type: readFirstType(typed.type),
  strength: readStrength(typed.strength, scales),
  rarity: readGrade(typed.rarity, scales),
})

export interface Facts {
  readonly name: string
  readonly type: string
  readonly strength: number
  readonly grade?: number
}

export function readFacts(typed: TypedRow, scales: Scales): Result<Facts, Fault> {
  const { name, type, strength, rarity } = readEachFact(typed, scales)
  if (!name.ok) return name
  if (!type.ok) return type
  if (!strength.ok) return strength
  if (!rarity.ok) return rarity
  return ok({ name: name.value, type: type.value, strength: strength.value, grade: rarity.value })
}

import { ok, refuse, type Result } from '@game/lib/result'
import { fitsLabel, MAX_STRENGTH } from '@game/roster/limits'
import { cleanText, readNumber } from './cells'
import { typesIn } from './monster-types'
import type { Fault } from './reading'

// The importer and the workshop both take a monster's facts from typed text through these.

export function readName(typed: string): Result<string, Fault> {
  const name = cleanText(typed)
  if (!name) return refuse('no-name')
  return fitsLabel(name) ? ok(name) : refuse('long-name')
}

export function readType(typed: string): Result<string, Fault> {
  const [type] = typesIn(typed)
  if (!type) return refuse('no-type')
  return fitsLabel(type) ? ok(type) : refuse('long-type')
}

/** A whole number, or a sum of them such as `45 + 49`. */
export function readStrength(typed: string): Result<number, Fault> {
  if (!typed.trim()) return refuse('no-strength')
  const parts = typed.split(' + ').map(readNumber)
  const strength = parts.reduce((sum, part) => sum + part, 0)
  if (strength > MAX_STRENGTH) return refuse('huge-strength')
  const isWhole = parts.every((part) => Number.isInteger(part) && part >= 0)
  return isWhole && strength > 0 ? ok(strength) : refuse('bad-strength')
}

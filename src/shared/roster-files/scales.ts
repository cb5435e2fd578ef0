import { MAX_STRENGTH } from '@game/roster/limits'
import { isAmbiguous, readNumber, readSum } from './cells'
import { isRarity, readRarity } from './rarities'
import type { Note, Noted, ReadOptions, Scales, TypedRow } from './reading'
import { middleOf } from './tally'

const EXACT_FACTORS = [10, 100, 1000]
const FACTORS = [...EXACT_FACTORS, 1e4, 1e5, 1e6]

interface Typed {
  readonly line: number
  readonly typed: TypedRow
}

/** What is done to whole columns. One odd cell never decides it: that cell is a problem instead. */
export function findScales(
  rows: readonly Typed[],
  convert: ReadOptions['convert'] = {},
): Noted<Scales> {
  const strengths = rows.map(({ typed }) => typed.strength)
  const decimalMark = decimalMarkOf(strengths.flatMap(partsOf), convert.strength)
  const sums = strengths.map((typed) => readSum(typed, decimalMark)).filter((sum) => sum > 0)
  const grades = rows.map(({ typed }) => readRarity(typed.rarity)).filter(Number.isFinite)
  const scalesStrengths = convert.strength ?? isOtherScale(sums, Number.isInteger)
  const scales = {
    decimalMark,
    strengthFactor: scalesStrengths ? factorFor(sums) : 1,
    mapsRarities: !grades.every(isRarity) && (convert.rarity ?? isOtherScale(grades, isRarity)),
  }
  return [scales, notesOn(rows, scales)]
}

/** Whether too many values are off the usual scale to be slips. */
function isOtherScale<Value>(values: readonly Value[], isUsual: (value: Value) => boolean) {
  const strays = values.filter((value) => !isUsual(value)).length
  return strays >= 2 && strays >= values.length / (strays === 2 ? 3 : 5)
}

const partsOf = (strength: string): string[] => strength.split(' + ')
const markIn = (cell = ''): string | undefined => /[.,]/.exec(cell)?.[0]

/** `1.125` is 1125, unless the column shows that its point is a decimal one. */
function decimalMarkOf(cells: readonly string[], hasDecimals?: boolean): string | undefined {
  const numbers = cells.filter((cell) => /\d/.test(cell))
  const ambiguous = numbers.filter(isAmbiguous)
  if (ambiguous.length === 0) return undefined

  const isWhole = (cell: string): boolean => !(readNumber(cell) % 1)
  const fraction = numbers.find((cell) => !isWhole(cell))
  if (fraction && (hasDecimals || isOtherScale(numbers, isWhole))) return markIn(fraction)

  const padded = numbers.filter((cell) => cell.endsWith('.000'))
  const others = numbers.length - padded.length
  // Among 2.000 and 3.000, a lone 500 is no slip. Among 318.000 and 405.000, it is.
  const areSlips = others * 3 <= padded.length && middleOf(padded.map(parseFloat)) >= 10
  return others === 0 || areSlips ? '.' : undefined
}

/** The least power of ten that makes them all whole, or else that keeps them all apart. */
function factorFor(strengths: readonly number[]): number {
  if (strengths.every(Number.isInteger)) return 1
  const distinct = [...new Set(strengths)].filter((strength) => strength <= MAX_STRENGTH)
  const fits = (factor: number) => distinct.every((value) => value * factor <= MAX_STRENGTH)
  const isExact = (factor: number) =>
    distinct.every((value) => Math.round(value * factor) / factor === value)
  const keepsApart = (factor: number) =>
    new Set([0, ...distinct.map((value) => Math.round(value * factor))]).size > distinct.length
  const fitting = FACTORS.filter(fits)
  return EXACT_FACTORS.filter(fits).find(isExact) ?? fitting.find(keepsApart) ?? fitting.at(-1) ?? 1
}

function notesOn(rows: readonly Typed[], { decimalMark, strengthFactor }: Scales): Note[] {
  const cells = rows.flatMap(({ line, typed }) =>
    partsOf(typed.strength).map((value) => ({ line, value })),
  )
  const numberIn = (value: string): number => readNumber(value, decimalMark)
  function example(code: 'thousands' | 'decimals' | 'scaled', fits: (value: string) => boolean) {
    const cell = cells.find(({ value }) => fits(value))
    const result = cell && String(Math.round(numberIn(cell.value) * strengthFactor))
    return cell && result ? [{ code, ...cell, result }] : []
  }
  return [
    ...example('thousands', (value) => isAmbiguous(value) && markIn(value) !== decimalMark),
    ...(strengthFactor > 1
      ? example('scaled', (value) => numberIn(value) % 1 > 0)
      : example('decimals', (value) => decimalMark === '.' && /^\d+\.000$/.test(value))),
  ]
}

/** Crockford's base 32, which has no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
export const BASE = ALPHABET.length

export const digitOf = (value: number): string => ALPHABET.charAt(value)

/** -1 for a character that is not a digit. */
export const valuesOf = (digits: string): number[] =>
  Array.from(digits, (digit) => ALPHABET.indexOf(digit))

export function toDigits(value: bigint | number, width = 1): string {
  const plain = value.toString(BASE).padStart(width, '0')
  return Array.from(plain, (digit) => digitOf(parseInt(digit, BASE))).join('')
}

/** A whole number from 0 up to, but not including, `among`. */
export interface Field {
  readonly choice: number
  readonly among: number
}

/** Makes one number of the fields, so that each takes only the room that its `among` needs. */
export function pack(fields: readonly Field[]): string {
  return toDigits(
    fields.reduceRight((rest, { choice, among }) => rest * BigInt(among) + BigInt(choice), 0n),
  )
}

/** Gives the next field, which is always within its range. */
export type FieldReader = (among: number) => number

export function unpack(digits: string): FieldReader {
  let rest = valuesOf(digits).reduce((sum, value) => sum * BigInt(BASE) + BigInt(value), 0n)
  return (among) => {
    const choice = Number(rest % BigInt(among))
    rest /= BigInt(among)
    return choice
  }
}

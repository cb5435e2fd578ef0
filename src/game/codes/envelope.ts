import { ok, refuse, type Result } from '../lib/result'
import { BASE, toDigits, valuesOf } from './digits'

// Every release must be able to tell a later one's code from a slip, so nothing here may change.

/** Rises with any change to what a code, or a stored run, would play out as. */
export const CODE_RULES = 1

const PREFIX = 'GF'
const WIDTHS = { rules: 2, kind: 1, check: 6, group: 5 }
export const ROSTER_WIDTH = 7
const HEAD = PREFIX.length + WIDTHS.rules + WIDTHS.kind
const OPENING = PREFIX + toDigits(CODE_RULES, WIDTHS.rules)
const SHORTEST = HEAD + ROSTER_WIDTH + 1 + WIDTHS.check

/** The largest prime of six digits. It catches every wrong digit, and every two that are swapped. */
const CHECK_PRIME = 2 ** 30 - 35

/** In digits. The longest possible run takes about half as many. */
const LONGEST_CODE = 1000
/** With spaces and line breaks. Anything longer is not even read. */
export const LONGEST_PASTE = 4 * LONGEST_CODE

const KINDS = { T: 'team', S: 'seed', D: 'duel', R: 'run' } as const
export type CodeKind = (typeof KINDS)[keyof typeof KINDS]

export interface CodeRefusal {
  readonly code:
    | 'code-empty'
    | 'code-mistyped'
    | 'code-too-long'
    | 'code-other-version'
    | 'code-other-roster'
    | 'code-other-kind'
    /** It was copied correctly, but no game could have made it. */
    | 'code-false'
}

export interface Envelope {
  readonly kind: CodeKind
  /** The roster's fingerprint. */
  readonly roster: string
  readonly payload: string
}

export function seal({ kind, roster, payload }: Envelope, rules = CODE_RULES): string {
  const letter = kind.charAt(0).toUpperCase()
  const body = PREFIX + toDigits(rules, WIDTHS.rules) + letter + roster + payload
  return (body + checkOf(body)).replace(new RegExp(`.{${WIDTHS.group}}(?=.)`, 'g'), '$&-')
}

/** The check comes first, so that a slip in the version or the roster is called a slip. */
export function unseal(text: string): Result<Envelope, CodeRefusal> {
  if (text.length > LONGEST_PASTE) return refuse({ code: 'code-too-long' })
  if (text.trim() === '') return refuse({ code: 'code-empty' })
  const digits = digitsIn(text)
  if (digits.length > LONGEST_CODE) return refuse({ code: 'code-too-long' })
  if (!isSound(digits))
    return refuse({ code: holdsACode(digits) ? 'code-too-long' : 'code-mistyped' })

  const kind = Object.entries(KINDS).find(([letter]) => letter === digits[HEAD - 1])?.[1]
  if (!kind || !digits.startsWith(OPENING)) {
    return refuse({ code: 'code-other-version' })
  }
  const roster = digits.slice(HEAD, HEAD + ROSTER_WIDTH)
  return ok({ kind, roster, payload: digits.slice(HEAD + ROSTER_WIDTH, -WIDTHS.check) })
}

/** Without what chat programs and typists add: spaces, dashes, quotes and look-alike letters. */
function digitsIn(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Cf}\p{P}`<>−]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL|]/g, '1')
    .replaceAll('U', 'V')
}

function isSound(digits: string): boolean {
  return (
    digits.length >= SHORTEST &&
    digits.startsWith(PREFIX) &&
    digits.endsWith(checkOf(digits.slice(0, -WIDTHS.check))) &&
    !valuesOf(digits).includes(-1)
  )
}

/** Whether a whole code is in there, as when it is pasted twice or with a friend's message. */
function holdsACode(digits: string): boolean {
  const start = digits.indexOf(OPENING)
  // One digit too many in front is a slip, and not a message.
  const rest = start > 1 ? digits.slice(start) : digits
  return Array.from(rest).some((_, last) => isSound(rest.slice(0, last + 1)))
}

/**
 * Read as one number, a whole code leaves its body's length when divided by the prime. With a
 * remainder of 0, two codes run together would pass as one.
 */
function checkOf(body: string): string {
  const values = valuesOf(body + '0'.repeat(WIDTHS.check))
  const remainder = values.reduce((sum, value) => (sum * BASE + value) % CHECK_PRIME, 0)
  return toDigits((CHECK_PRIME + body.length - remainder) % CHECK_PRIME, WIDTHS.check)
}

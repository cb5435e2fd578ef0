import { ok, refuse, type Result } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import { decode } from './decode'
import { kindOfBytes, kindOfText } from './file-kind'
import { sizeProblem } from './file-size'
import { readText, rosterOf } from './read-text'
import type { Reading, ReadOptions, RosterProblem } from './reading'

/** All that can be made of a file, with its notes and its bad rows. Never throws. */
export function inspectRoster(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Result<Reading, RosterProblem> {
  const tooLarge = sizeProblem(bytes.length)
  if (tooLarge) return refuse(tooLarge)
  const signed = kindOfBytes(bytes)
  if (signed) return refuse({ code: `roster-is-${signed}` })

  const decoded = decode(bytes, options.encoding)
  if (!decoded.ok) return decoded
  const [text, notes] = decoded.value
  const kind = kindOfText(text)
  if (kind) return refuse({ code: `roster-is-${kind}` })

  const read = readText(text, options)
  return read.ok ? ok({ ...read.value, notes: [...notes, ...read.value.notes] }) : read
}

/** The roster in a file that needs no decisions. */
export const readRoster = (bytes: Uint8Array): Result<Roster, RosterProblem> =>
  rosterOf(inspectRoster(bytes))

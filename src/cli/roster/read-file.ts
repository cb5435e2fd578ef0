import { ok, refuse, type Result } from '@game/lib/result'
import type { RosterRefusal } from '@shared/contracts/rosters'
import { sizeProblem } from '@shared/roster-files/reading'
import { diskCause } from '@shared/disk-cause'
import { readFileSync, statSync } from 'node:fs'

/** The bytes of a roster file. One that is too large is refused unread. */
export function readBytes(file: string): Result<Uint8Array, RosterRefusal> {
  try {
    const tooLarge = sizeProblem(statSync(file).size)
    return tooLarge ? refuse(tooLarge) : ok(readFileSync(file))
  } catch (error) {
    return refuse({ code: 'roster-unreadable', cause: diskCause(error) })
  }
}

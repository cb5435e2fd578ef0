import { ok, refuse, type Result } from '@game/lib/result'
import type { RosterRefusal } from '@shared/contracts/rosters'
import { sizeProblem } from '@shared/roster-files/reading'
import { diskCause } from '@shared/disk-cause'
import { createReadStream } from 'node:fs'

/** The bytes of a file or a stream. A pipe has no size, so reading stops once it is past the limit. */
export async function readBytes(
  source: string | AsyncIterable<Uint8Array>,
): Promise<Result<Uint8Array, RosterRefusal>> {
  const chunks: Uint8Array[] = []
  let size = 0
  try {
    for await (const chunk of typeof source === 'string' ? createReadStream(source) : source) {
      size += chunk.length
      const tooLarge = sizeProblem(size)
      if (tooLarge) return refuse(tooLarge)
      chunks.push(chunk)
    }
    return ok(Buffer.concat(chunks))
  } catch (error) {
    return refuse({ code: 'roster-unreadable', cause: diskCause(error) })
  }
}

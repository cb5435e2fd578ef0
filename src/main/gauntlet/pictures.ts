import { ok, refuse } from '@game/lib/result'
import type { Reply, RequestOf } from '@shared/contract'
import { t } from '@shared/translator'
import path from 'node:path'
import { safeFileName } from '../desktop/safe-file-name'
import { causeOf } from '../storage/disk'
import { writeVerified } from '../storage/verified-write'

export const PICTURE_EXTENSION = 'png'

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]

/** `choose` gives the path that the player chose, or undefined when they cancelled. */
export async function savePicture(
  { name, bytes }: RequestOf<'savePicture'>,
  choose: (suggestedName: string) => Promise<string | undefined>,
): Promise<Reply<string | null>> {
  if (PNG_SIGNATURE.some((byte, at) => bytes[at] !== byte)) return refuse({ code: 'bad-request' })
  const file = await choose(safeFileName(name, t('files.picture'), PICTURE_EXTENSION))
  if (!file) return ok(null)
  try {
    writeVerified(file, bytes)
    return ok(path.basename(file))
  } catch (error) {
    return refuse({ code: 'picture-not-saved', cause: causeOf(error) })
  }
}

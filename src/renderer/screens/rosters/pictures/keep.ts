import { bridge } from '@renderer/app/bridge'
import { lookForPicturesAgain } from '@renderer/art/pictures/look-again'
import type { Reply } from '@shared/contract'
import type { Developed } from './treatment'

/** Replies with the id by which a monster names it. */
export async function keepPicture({ webp }: Developed): Promise<Reply<string>> {
  const kept = await bridge.keepPicture({ bytes: webp })
  if (kept.ok) lookForPicturesAgain([kept.value])
  return kept
}

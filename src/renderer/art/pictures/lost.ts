import { shallowReactive } from 'vue'
import { forgetBitmaps } from '../bitmap-cache'

/** The ids of pictures that were found missing or damaged. The kit draws their monsters. */
export const lostPictures = shallowReactive(new Set<string>())

/** For when a picture has been kept, or a file has brought some: they may be the lost ones. */
export function lookForPicturesAgain(ids: readonly string[] = [...lostPictures]): void {
  if (!ids.some((id) => lostPictures.has(id))) return
  // The kit's drawing may be cached under the picture's name.
  forgetBitmaps()
  for (const id of ids) lostPictures.delete(id)
}

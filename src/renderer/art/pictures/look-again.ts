import { forgetBitmaps } from '../bitmap-cache'
import { lostPictures } from './lost'

/** For when a picture has been kept, or a file has brought some: they may be the lost ones. */
export function lookForPicturesAgain(ids: readonly string[] = [...lostPictures]): void {
  if (!ids.some((id) => lostPictures.has(id))) return
  // The kit's drawing may be cached under the picture's name.
  forgetBitmaps()
  for (const id of ids) lostPictures.delete(id)
}

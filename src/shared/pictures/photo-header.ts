import { ok, refuse, type Result } from '@game/lib/result'
import { imageDimensionsFromData } from 'image-dimensions'
import type { PictureRefusal } from '../contracts/pictures'
import { MOST_PHOTO_MEGABYTES, MOST_PHOTO_MEGAPIXELS } from './limits'

/** Enough for nearly every header. A JPEG may put a depth map before its size. */
const HEAD_BYTES = 2 ** 18
const READABLE = ['png', 'jpeg', 'webp']

/** Judges a file by its size and its header, so that nothing past a limit is ever decoded. */
export async function checkPhoto(file: Blob): Promise<Result<null, PictureRefusal>> {
  if (file.size > MOST_PHOTO_MEGABYTES * 2 ** 20)
    return refuse({ code: 'photo-too-large', most: MOST_PHOTO_MEGABYTES })
  const head = await bytesOf(file.slice(0, HEAD_BYTES))
  if (isHeic(head)) return refuse({ code: 'photo-heic' })
  const isJpeg = head[0] === 0xff && head[1] === 0xd8
  const header =
    imageDimensionsFromData(head) ??
    (isJpeg ? imageDimensionsFromData(await bytesOf(file)) : undefined)
  if (!header && (isJpeg || file.size === 0)) return refuse({ code: 'photo-damaged' })
  if (!header || !READABLE.includes(header.type)) return refuse({ code: 'photo-other-kind' })
  const megapixels = Math.ceil((header.width * header.height) / 1e6)
  return megapixels > MOST_PHOTO_MEGAPIXELS
    ? refuse({ code: 'photo-too-many-pixels', megapixels, most: MOST_PHOTO_MEGAPIXELS })
    : ok(null)
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer())

const isHeic = (head: Uint8Array): boolean =>
  /^ftyp(hei|hev|m[is]f1)/.test(String.fromCharCode(...head.subarray(4, 12)))

import * as z from 'zod'
import { MOST_PACK_MEGABYTES, MOST_PICTURE_BYTES, MOST_PICTURES } from '../pictures/limits'
import { id, replying } from './define'

export type PictureRefusal =
  | {
      readonly code:
        | 'photo-heic'
        | 'photo-other-kind'
        | 'photo-damaged'
        | 'photo-unreadable'
        | 'photo-blank'
        | 'photo-too-detailed'
        | 'roster-pack-damaged'
        | 'roster-pack-newer'
        | 'roster-pack-is-trainer'
        | 'trainer-file-is-roster'
    }
  | {
      readonly code: 'photo-too-large' | 'too-many-pictures' | 'pack-too-large'
      readonly most: number
    }
  | { readonly code: 'photo-too-many-pixels'; readonly megapixels: number; readonly most: number }

/** How many monsters went without the picture that they should have had. */
interface Shortfall {
  readonly lostPictures: number
}

const picture = z.hash('sha256')
const bytesUpTo = (most: number) =>
  z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array && bytes.length <= most)

export const pictureContract = {
  /** Replies with the picture's id. */
  keepPicture: replying<string>()(z.object({ bytes: bytesUpTo(MOST_PICTURE_BYTES) })),
  /** Null when it is missing or damaged. */
  readPicture: replying<Uint8Array<ArrayBuffer> | null>()(z.object({ picture })),
  /** Replies with those that are missing or damaged. */
  findLostPictures: replying<readonly string[]>()(z.array(picture).max(MOST_PICTURES)),
  /** Null when the player cancels the dialog. Without an id, the built-in roster. */
  exportRosterPack: replying<(Shortfall & { readonly file: string }) | null>()(
    z.object({ id: id.optional() }),
  ),
  /** Adds the roster to the library. */
  importRosterPack: replying<Shortfall & { readonly id: string; readonly name: string }>()(
    z.object({ bytes: bytesUpTo(MOST_PACK_MEGABYTES * 2 ** 20) }),
  ),
}

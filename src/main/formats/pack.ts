import { ok, refuse } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import type { Reply } from '@shared/contract'
import { MOST_PACK_MEGABYTES, MOST_PICTURE_BYTES, MOST_PICTURES } from '@shared/pictures/limits'
import { CONTENTS, picturesOf } from '@shared/pictures/packs'
import { isStoredPicture } from '@shared/pictures/stored-picture'
import { Unzip, UnzipInflate, zipSync, type UnzipFile, type Zippable } from 'fflate'
import path from 'node:path'
import { pictureId, type Pictures } from './picture-id'
import { MOST_MEGABYTES } from '../storage/bounded-json'

export const MOST_PACK_BYTES = MOST_PACK_MEGABYTES * 2 ** 20
export const PACK_TOO_LARGE = refuse({ code: 'pack-too-large', most: MOST_PACK_MEGABYTES } as const)
const TOO_MANY_PICTURES = refuse({ code: 'too-many-pictures', most: MOST_PICTURES } as const)

/** macOS adds an entry beside each one when it zips a folder. */
const MOST_ENTRIES = 2 * MOST_PICTURES + 16
/** Deflate grows a thousandfold at most, so a limit is never passed by more than 8 MiB. */
const SLICE_BYTES = 2 ** 13

type Kind = keyof typeof CONTENTS

/** A zip of one JSON text, and of the pictures that it names. */
export interface Pack {
  readonly texts: Partial<Record<Kind, string>>
  readonly pictures: Pictures
}

export function writePack(kind: Kind, text: string, pictures: Pictures): Uint8Array {
  const entries: Zippable = { [CONTENTS[kind]]: Buffer.from(text) }
  for (const [id, bytes] of pictures) entries[`pictures/${id}.webp`] = [bytes, { level: 0 }]
  // A zip can't hold a date before 1980, which a wrong clock may give.
  return zipSync(entries, { mtime: new Date(2000, 0) })
}

/**
 * The zip is untrusted. Sizes are counted as it is unpacked, whatever it declares, and no name in
 * it becomes a path. An entry that is damaged, or a picture that the game would not make, is left out.
 */
export function readPack(zip: Uint8Array): Reply<Pack> {
  const texts: Pack['texts'] = {}
  const pictures = new Map<string, Uint8Array>()
  let [entries, unpacked] = [0, 0]
  let excess: Reply<Pack> | undefined

  function take(entry: UnzipFile): void {
    if (++entries > MOST_ENTRIES) excess = TOO_MANY_PICTURES
    const name = path.posix.basename(entry.name)
    const kind = (['roster', 'trainer'] as const).find((each) => CONTENTS[each] === name)
    const most = kind ? MOST_MEGABYTES * 2 ** 20 : MOST_PICTURE_BYTES
    const parts: Uint8Array[] = []
    let size = 0
    entry.ondata = (error, part, isLast) => {
      if (error) return
      size += part.length
      unpacked += part.length
      if (unpacked > MOST_PACK_BYTES) excess = PACK_TOO_LARGE
      if (size > most && kind) excess = refuse({ code: 'pack-too-large', most: MOST_MEGABYTES })
      if (size > most) return
      parts.push(part)
      if (!isLast) return
      const bytes = Buffer.concat(parts)
      if (kind) texts[kind] ??= new TextDecoder().decode(bytes)
      else if (isStoredPicture(bytes)) pictures.set(pictureId(bytes), bytes)
    }
    entry.start()
  }

  const reader = new Unzip(take)
  reader.register(UnzipInflate)
  try {
    for (let at = 0; at < zip.length && !excess; at += SLICE_BYTES)
      reader.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length)
  } catch {
    // The zip is cut short or garbled from here on. What came before is whole.
  }
  return excess ?? ok({ texts, pictures })
}

/** Those that the roster names. Nothing else that came with it is kept. */
export function picturesFor(roster: Roster, offered: Pictures): Reply<Pictures> {
  const named = new Set(picturesOf(roster))
  if (named.size > MOST_PICTURES) return TOO_MANY_PICTURES
  return ok(new Map([...offered].filter(([id]) => named.has(id))))
}

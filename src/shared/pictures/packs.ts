import type { Appearance } from '@game/roster/monster'
import type { PictureRefusal } from '../contracts/pictures'
import { MOST_PACK_MEGABYTES } from './limits'

export const ROSTER_PACK_EXTENSION = 'grassyroster'

/** The first entry of each kind of pack. */
export const CONTENTS = { roster: 'roster.json', trainer: 'trainer.json' } as const

/** Where a zip has the name of its first entry. */
const FIRST_NAME_AT = 30

const textAt = (bytes: Uint8Array, at: number, text: string): boolean =>
  String.fromCharCode(...bytes.subarray(at, at + text.length)) === text

export const isZip = (head: Uint8Array): boolean => textAt(head, 0, 'PK\x03\x04')

/** By its name, or by its start if it has been renamed. A workbook is a zip too. */
export const isPack = (fileName: string, head: Uint8Array): boolean =>
  fileName.toLowerCase().endsWith(`.${ROSTER_PACK_EXTENSION}`) ||
  (isZip(head) && Object.values(CONTENTS).some((name) => textAt(head, FIRST_NAME_AT, name)))

/** A pack has a limit of its own, since pictures are larger than any table. */
export const packSizeProblem = (size: number): PictureRefusal | undefined =>
  size > MOST_PACK_MEGABYTES * 2 ** 20
    ? { code: 'pack-too-large', most: MOST_PACK_MEGABYTES }
    : undefined

/** Each once. */
export const picturesOf = (monsters: readonly Appearance[]): string[] => [
  ...new Set(monsters.flatMap(({ picture }) => picture ?? [])),
]

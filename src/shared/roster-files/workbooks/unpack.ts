import { ok, refuse, type Result } from '@game/lib/result'
import { unzipSync, zipSync, type Unzipped, type UnzipFileInfo } from 'fflate'
import type { RosterProblem } from '../reading'

const MAX_UNPACKED_MEGABYTES = 50
export const MAX_UNPACKED_BYTES = MAX_UNPACKED_MEGABYTES * 1024 * 1024
export const TOO_LARGE = { code: 'workbook-too-large', most: MAX_UNPACKED_MEGABYTES } as const
export const DAMAGED = { code: 'workbook-damaged' } as const

const MAIN_PART = /^(xl[\\/]workbook\.(xml|bin)|content\.xml)$/i
/** Pictures and the like are never unpacked, and count towards no limit. */
const NEEDED_PART = /^mimetype$|\.(xml|rels|bin)$/i
const DIRECTORY_RECORD = 0x02014b50
const CHECKSUM_OFFSET = 16

export interface Unpacked {
  readonly parts: Unzipped
  /** The same parts in an archive without compression, in which nothing can grow any further. */
  readonly archive: Uint8Array
}

/** SheetJS would unpack an archive of any size, and verifies no checksum. Throws on a broken one. */
export function unpack(zip: Uint8Array): Result<Unpacked, RosterProblem> {
  const entries: UnzipFileInfo[] = []
  unzipSync(zip, { filter: (entry) => entries.push(entry) < 0 })
  if (entries.some(({ name }) => name.endsWith('.iwa')))
    return refuse({ code: 'roster-is-numbers' })
  if (entries.some(({ name }) => name === 'encrypted-package'))
    return refuse({ code: 'workbook-locked' })
  if (!entries.some(({ name }) => MAIN_PART.test(name)))
    return refuse({ code: 'roster-is-archive' })

  const isNeeded = ({ name }: UnzipFileInfo): boolean => NEEDED_PART.test(name)
  const needed = entries.filter(isNeeded)
  if (needed.some(understatesSize)) return refuse(DAMAGED)
  const total = needed.reduce((sum, { originalSize }) => sum + originalSize, 0)
  if (total > MAX_UNPACKED_BYTES) return refuse(TOO_LARGE)

  // fflate keeps no more of a part than its stated size.
  const parts = unzipSync(zip, { filter: isNeeded })
  const archive = zipSync(parts, { level: 0 })
  const stated = new Set(checksumsIn(zip, entries.length))
  const isIntact = checksumsIn(archive, Object.keys(parts).length).every((sum) => stated.has(sum))
  return isIntact ? ok({ parts, archive }) : refuse(DAMAGED)
}

/** Packing never makes anything much larger. */
const understatesSize = ({ size, originalSize }: UnzipFileInfo): boolean =>
  size > originalSize * 1.1 + 100

/** From the directory at the end of an archive. fflate writes them, but doesn't read them. */
function checksumsIn(zip: Uint8Array, count: number): number[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length)
  const checksums: number[] = []
  for (let at = zip.length - CHECKSUM_OFFSET - 4; at >= 0 && checksums.length < count; at--) {
    if (view.getUint32(at, true) === DIRECTORY_RECORD)
      checksums.push(view.getUint32(at + CHECKSUM_OFFSET, true))
  }
  return checksums
}

import { imageDimensionsFromData } from 'image-dimensions'
import { MOST_PICTURE_BYTES, PICTURE_SIDE } from './limits'

const HEADER = 12
const CHUNK_HEADER = 8
/** The chunks of a WebP that hold a still image. Any other is metadata or animation. */
const IMAGE_CHUNKS = ['VP8X', 'ALPH', 'VP8 ', 'VP8L']
/** The byte of the `VP8X` chunk that announces the others, and the bit in it for transparency. */
const FLAGS_AT = HEADER + CHUNK_HEADER
const HAS_ALPHA = 0x10

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

const kindOf = (chunk: Uint8Array): string => String.fromCharCode(...chunk.subarray(0, 4))

/** Up to the first that is cut short. */
function* chunksOf(webp: Uint8Array): Generator<Uint8Array> {
  for (let at = HEADER; at + CHUNK_HEADER <= webp.length;) {
    const size = viewOf(webp).getUint32(at + 4, true)
    const end = at + CHUNK_HEADER + size + (size % 2)
    if (end > webp.length) return
    yield webp.subarray(at, end)
    at = end
  }
}

/** The image of a WebP and nothing else, not even the colour profile that an encoder adds. */
export function imageAlone(webp: Uint8Array): Uint8Array<ArrayBuffer> {
  const chunks = [...chunksOf(webp)].filter((chunk) => IMAGE_CHUNKS.includes(kindOf(chunk)))
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, HEADER))
  let at = 0
  for (const part of [webp.subarray(0, HEADER), ...chunks]) {
    bytes.set(part, at)
    at += part.length
  }
  viewOf(bytes).setUint32(4, bytes.length - CHUNK_HEADER, true)
  if (kindOf(bytes.subarray(HEADER)) === 'VP8X')
    bytes.set([(bytes[FLAGS_AT] ?? 0) & HAS_ALPHA], FLAGS_AT)
  return bytes
}

/** Whether it is such as the game makes: a small, still WebP of one size, with no metadata. */
export function isStoredPicture(bytes: Uint8Array): boolean {
  const header = bytes.length <= MOST_PICTURE_BYTES ? imageDimensionsFromData(bytes) : undefined
  if (header?.type !== 'webp') return false
  if (header.width !== PICTURE_SIDE || header.height !== PICTURE_SIDE) return false
  const kinds = [...chunksOf(bytes)].map(kindOf).join()
  const bare = imageAlone(bytes)
  return /^(VP8X,(ALPH,)?)?VP8[ L]$/.test(kinds) && bytes.every((byte, at) => byte === bare[at])
}

import type { ForeignKind } from './reading'

const HEAD_LENGTH = 4096

/** Matched against the first bytes in hexadecimal. */
const SIGNATURES: readonly (readonly [ForeignKind, RegExp])[] = [
  ['workbook', /^d0cf11e0/],
  ['picture', /^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|424d.{8}00000000)/],
  ['picture', /^(52494646.{8}57454250|000000..66747970(6865|6176|6d69))/],
  ['document', /^(255044462d|7b5c727466)/],
  ['archive', /^(504b0[35]0[46]|1f8b|377abcaf|526172211a|fd377a585a)/],
]

/** One character a byte, for matching bytes with regular expressions. */
export const byteText = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')

/** What a file is, when its first bytes show that it is no text. */
export function kindOfBytes(bytes: Uint8Array): ForeignKind | undefined {
  const hex = Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, '0'))
  const kind = SIGNATURES.find(([, signature]) => signature.test(hex.join('')))?.[0]
  if (kind !== 'archive') return kind
  // Office files are zip archives, which name their contents at both ends.
  const ends = byteText(bytes.subarray(0, HEAD_LENGTH)) + byteText(bytes.subarray(-HEAD_LENGTH))
  if (/xl\/|opendocument\.spreadsheet|\.iwa/.test(ends)) return 'workbook'
  return /word\/|opendocument\.text/.test(ends) ? 'document' : 'archive'
}

/** What decoded text is, when it is no table. */
export function kindOfText(text: string): ForeignKind | undefined {
  const head = text.slice(0, HEAD_LENGTH).trimStart()
  const controls = head.match(/[^\P{Cc}\s]/gu)?.length ?? 0
  if (controls > 4 && controls > head.length / 20) return 'binary'
  if (/^(<\?xml[^]*)?<svg[\s>]/.test(head)) return 'picture'
  return /^(<(\?xml|!doctype|html|table)|(\[\s*)?\{\s*"|\[\s*\[)/i.test(head) ? 'markup' : undefined
}

import { ok, refuse, type Result } from '@game/lib/result'
import { guessCodePage } from './code-pages'
import type { Noted, RosterProblem } from './reading'

/** Names that people know an encoding by, and TextDecoder doesn't. */
const ALIASES: Readonly<Record<string, string>> = {
  ansi: 'windows-1252',
  'latin-1': 'windows-1252',
  'utf-8-sig': 'utf-8',
  utf16: 'utf-16le',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
}

/** The file's text, with a note when its encoding had to be assumed. */
export function decode(bytes: Uint8Array, chosen?: string): Result<Noted<string>, RosterProblem> {
  if (chosen !== undefined) {
    const label = chosen.toLowerCase()
    try {
      const marked = label === 'utf-16' ? markedEncoding(bytes) : undefined
      return ok([decodeAs(marked ?? ALIASES[label] ?? label, bytes), []])
    } catch {
      return refuse({ code: 'roster-no-such-encoding', value: chosen })
    }
  }
  const marked = markedEncoding(bytes)
  if (marked) return ok([decodeAs(marked, bytes), []])

  const wide = unmarkedUtf16(bytes)
  const asUtf8 = wide ? undefined : decodeAs('utf-8', bytes)
  if (asUtf8 !== undefined && isMostlySound(asUtf8)) return ok([asUtf8, []])
  const assumed = wide ?? guessCodePage(bytes)
  return ok([decodeAs(assumed, bytes), [{ code: 'encoding', value: assumed }]])
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding)
  // Unless it streams, Node reads windows-1252 as Latin-1, which has no curly quotes or euro sign.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined
}

/** Digits and separators leave a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, 2048)
  const [even = 0, odd = 0] = [0, 1].map(
    (side) => head.filter((byte, index) => byte === 0 && index % 2 === side).length,
  )
  if (Math.abs(even - odd) <= head.length / 8) return undefined
  return odd > even ? 'utf-16le' : 'utf-16be'
}

/** A few damaged characters don't make a UTF-8 file something else. */
function isMostlySound(text: string): boolean {
  if (!text.includes('\uFFFD')) return true
  let balance = 0
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    if (code >= 0x80) balance += code === 0xfffd ? -3 : 1
  }
  return balance > 0
}

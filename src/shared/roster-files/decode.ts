import { ok, refuse, type Result } from '@game/lib/result'
import type { Noted, RosterProblem } from './reading'

/** What the detector chooses among: the encodings that spreadsheets write and TextDecoder reads. */
const CANDIDATES =
  `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1250 cp1251 cp1252 cp1253 cp1254
  cp1255 cp1256 cp1257 cp874 cp932 cp949 euc-jp gb18030 big5`.split(/\s+/)

/** TextDecoder's labels for the names that the detector or a player gives. */
const LABELS: Readonly<Record<string, string>> = {
  ansi: 'windows-1252',
  'latin-1': 'windows-1252',
  'utf-8-sig': 'utf-8',
  utf16: 'utf-16le',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
}

/** The file's text, with a note when its encoding had to be assumed. */
export async function decode(
  bytes: Uint8Array,
  chosen?: string,
): Promise<Result<Noted<string>, RosterProblem>> {
  const name = (chosen ?? (await guessEncoding(bytes))).toLowerCase()
  try {
    // “UTF-16” leaves the byte order to the file's mark, which TextDecoder doesn't follow.
    const isBigEndian = name === 'utf-16' && bytes[0] === 0xfe
    const decoder = new TextDecoder(isBigEndian ? 'utf-16be' : (LABELS[name] ?? name))
    // Unless it streams, Node reads windows-1252 as Latin-1, which has no curly quotes or euro sign.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode()
    const isKnown = chosen !== undefined || /^(ascii|utf-8.*|utf-16)$/.test(name)
    return ok([text, isKnown ? [] : [{ code: 'encoding', value: decoder.encoding }]])
  } catch {
    return refuse({ code: 'roster-no-such-encoding', value: chosen ?? name })
  }
}

async function guessEncoding(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet')
  const options = { includeEncodings: CANDIDATES, maxBytes: bytes.length + 1 }
  // It names none for a file that only begins like a picture or a program, as with “BMO”.
  return chardet.detect(bytes, options).encoding ?? 'utf-8'
}

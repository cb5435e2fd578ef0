import { analyse } from 'chardet'
import { byteText } from './file-kind'

const SAMPLE_BYTES = 64 * 1024
/** Below this, of 100, chardet's opinion is noise. */
const CONVINCING = 50

const HIGH = '[\\x80-\\xff]'
const PUNCTUATION = '[\\x80\\x85\\x91-\\x97\\x99\\xa0\\xa9\\xab\\xae\\xb0\\xbb]'
const alone = (run: string): RegExp => new RegExp(`(?<!${HIGH})(?:${run})(?!${HIGH})`, 'g')
const accents = (letters: string): RegExp =>
  alone(`(?<=[A-Za-z])${letters}{1,3}|${letters}{1,2}(?=[A-Za-z])|${letters}|${PUNCTUATION}`)
/** The second branch steps over an unusual character, so that the pairs stay in step. */
const pairs = (usual: string): RegExp => new RegExp(`${usual}|(${HIGH}[^]?)`, 'g')

/** What ordinary words look like in each code page, byte by byte. The first wins a tie. */
const USUAL_BYTES = {
  // Without its Icelandic letters and its carons, which more often mean Turkish or Czech.
  'windows-1252': accents('[\\x8c\\x9c\\xc0-\\xcf\\xd1-\\xdc\\xdf-\\xef\\xf1-\\xfc]'),
  'windows-1254': accents('[\\xc7\\xd0\\xd6\\xdc-\\xde\\xe2\\xe7\\xf0\\xf6\\xfc-\\xfe]'),
  'windows-1250': accents('[\\x8a\\x8c-\\x8f\\x9a\\x9c-\\x9f\\xa3\\xa5\\xaf\\xb3\\xb9\\xbe-\\xfe]'),
  'windows-1251': alone(
    `[\\xa8\\xaa\\xaf\\xb2\\xc0-\\xdf]?[\\xb3\\xb8\\xba\\xbf\\xe0-\\xff]+|\\xa0`,
  ),
  'windows-1253': alone('[\\xa2\\xb8-\\xd9]?[\\xdc-\\xfe]+'),
  'euc-kr': pairs('[\\xb0-\\xc8][\\xa1-\\xfe]|\\xa1[\\xa1-\\xbd\\xce\\xcf\\xd9\\xda]'),
  gb18030: pairs('[\\xa1\\xa3\\xb0-\\xd7][\\xa1-\\xfe]'),
  shift_jis: pairs('[\\x81-\\x83\\x88-\\x98][\\x40-\\xfc]'),
  'euc-jp': pairs('[\\xa1\\xa4\\xa5\\xb0-\\xcf][\\xa1-\\xfe]'),
  big5: pairs('[\\xa1\\xa4-\\xc6][\\x40-\\x7e\\xa1-\\xfe]'),
}

/**
 * The code page under which the most bytes look like words. A roster has too little prose for
 * chardet's statistics alone, so they only break ties.
 */
export function guessCodePage(bytes: Uint8Array): string {
  const start = Math.max(bytes.findIndex((byte) => byte >= 0x80) - 1, 0)
  const sample = bytes.subarray(start, start + SAMPLE_BYTES)
  const text = byteText(sample)
  const opinions = analyse(sample).filter(({ confidence }) => confidence >= CONVINCING)

  const candidates = Object.entries(USUAL_BYTES).map(([name, usual]) => ({
    name,
    usual: countHighBytes([...text.matchAll(usual)].filter(([, unusual]) => !unusual)),
    confidence: opinions.find((opinion) => opinion.name.toLowerCase() === name)?.confidence ?? 0,
  }))
  return candidates.reduce((best, next) =>
    (next.usual - best.usual || next.confidence - best.confidence) > 0 ? next : best,
  ).name
}

const countHighBytes = (matches: readonly RegExpMatchArray[]): number =>
  matches.reduce((sum, [run]) => sum + run.replace(/[^\x80-\xff]/g, '').length, 0)

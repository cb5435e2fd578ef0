import { ok, refuse, type Result } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import { fileTypeFromBuffer } from 'file-type'
import { decode } from './decode'
import { readJson } from './read-json'
import { rosterOf } from './read-rows'
import { readText } from './read-text'
import {
  sizeProblem,
  type ForeignKind,
  type Reading,
  type ReadOptions,
  type RosterProblem,
} from './reading'

const HEAD_LENGTH = 4096

/** All that can be made of a file, with its notes and its bad rows. Never rejects. */
export async function inspectRoster(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Result<Reading, RosterProblem>> {
  const tooLarge = sizeProblem(bytes.length)
  if (tooLarge) return refuse(tooLarge)
  const signed = await kindOfBytes(bytes)
  if (signed === 'zip' || signed === 'compound') {
    const { readWorkbook } = await import('./workbooks/read-workbook')
    return readWorkbook(bytes, signed, options)
  }
  if (signed) return refuse({ code: `roster-is-${signed}` })
  if (options.sheet !== undefined) return refuse({ code: 'roster-has-no-sheets' })

  const decoded = await decode(bytes, options.encoding)
  if (!decoded.ok) return decoded
  const [text, notes] = decoded.value
  const kind = kindOfText(text.slice(0, HEAD_LENGTH).trimStart())
  if (kind && kind !== 'json') return refuse({ code: `roster-is-${kind}` })

  const read = kind ? readJson(text, options) : readText(text, options)
  return read.ok ? ok({ ...read.value, notes: [...notes, ...read.value.notes] }) : read
}

/** The roster in a file that needs no decisions. */
export const readRoster = async (bytes: Uint8Array): Promise<Result<Roster, RosterProblem>> =>
  rosterOf(await inspectRoster(bytes))

/** A workbook comes in a zip archive or a compound file. What is inside tells whether it is one. */
async function kindOfBytes(
  bytes: Uint8Array,
): Promise<ForeignKind | 'zip' | 'compound' | undefined> {
  const { ext = '', mime = '' } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {}
  if (/^(pdf|rtf|do[ct][xm]|p[op][st][xm]|o[dt][tpg])$/.test(ext)) return 'document'
  if (ext === 'cfb') return 'compound'
  // Some signatures are a few letters, as in “BMO” and “GIFT”, but such text has no zero bytes.
  if (!bytes.includes(0)) return undefined
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) return 'zip'
  if (/^(zip|gz|tar|tar\.gz|7z|rar|xz|bz2|zst)$/.test(ext)) return 'archive'
  return mime.startsWith('image/') ? 'picture' : undefined
}

/** The kinds that have no signature. */
function kindOfText(head: string): ForeignKind | 'json' | undefined {
  const controls = head.match(/[^\P{Cc}\s]/gu)?.length ?? 0
  if (controls > 4 && controls > head.length / 20) return 'binary'
  if (/^(<\?xml[^]*)?<svg[\s>]/.test(head)) return 'picture'
  if (/^((\[\s*)?\{\s*"|\[\s*\[|\[\s+\{|\[\s*\]\s*$)/.test(head)) return 'json'
  return /^<(\?xml|!doctype|html|table)/i.test(head) ? 'markup' : undefined
}

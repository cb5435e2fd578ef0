import { ok, refuse, type Result } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import { fileTypeFromBuffer } from 'file-type'
import { decode } from './decode'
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
  if (signed) return refuse({ code: `roster-is-${signed}` })

  const decoded = decode(bytes, options.encoding)
  if (!decoded.ok) return decoded
  const [text, notes] = decoded.value
  const kind = kindOfText(text.slice(0, HEAD_LENGTH).trimStart())
  if (kind) return refuse({ code: `roster-is-${kind}` })

  const read = readText(text, options)
  return read.ok ? ok({ ...read.value, notes: [...notes, ...read.value.notes] }) : read
}

/** The roster in a file that needs no decisions. */
export const readRoster = async (bytes: Uint8Array): Promise<Result<Roster, RosterProblem>> =>
  rosterOf(await inspectRoster(bytes))

async function kindOfBytes(bytes: Uint8Array): Promise<ForeignKind | undefined> {
  const { ext = '', mime = '' } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {}
  if (/^(pdf|rtf|doc[xm]|odt)$/.test(ext)) return 'document'
  if (/^(xl..|ods|cfb)$/.test(ext)) return 'workbook'
  // The library takes a workbook from Apple's Numbers for a plain archive.
  if (ext === 'zip' && new TextDecoder().decode(bytes.subarray(-HEAD_LENGTH)).includes('.iwa'))
    return 'workbook'
  // Some signatures are a few letters, as in “BMO” and “GIFT”, but such text has no zero bytes.
  if (!bytes.includes(0)) return undefined
  if (/^(zip|gz|tar|tar\.gz|7z|rar|xz|bz2|zst)$/.test(ext)) return 'archive'
  return mime.startsWith('image/') ? 'picture' : undefined
}

/** The kinds that have no signature. */
function kindOfText(head: string): ForeignKind | undefined {
  const controls = head.match(/[^\P{Cc}\s]/gu)?.length ?? 0
  if (controls > 4 && controls > head.length / 20) return 'binary'
  if (/^(<\?xml[^]*)?<svg[\s>]/.test(head)) return 'picture'
  return /^(<(\?xml|!doctype|html|table)|(\[\s*)?\{\s*"|\[\s*\[)/i.test(head) ? 'markup' : undefined
}

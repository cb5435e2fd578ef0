import { ok, refuse } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import type { Reply } from '@shared/contract'
import * as z from 'zod'
import type { Pictures } from './picture-id'
import { parseJson } from '../storage/bounded-json'
import type { SaveFormat } from './migrations'
import { picturesFor, readPack, writePack } from './pack'
import { parseRoster } from './save-format'

const KIND = 'grassy-fields-roster'

const markSchema = z.object({ kind: z.literal(KIND), name: z.string().catch('') })

/** A roster with all that it needs, to go to another player. */
export interface WholeRoster {
  readonly name: string
  readonly monsters: Roster
  readonly pictures: Pictures
}

export function packRoster(
  { name, monsters, pictures }: WholeRoster,
  format: SaveFormat,
): Uint8Array {
  const text = JSON.stringify({ kind: KIND, format: format.version, name, monsters })
  return writePack('roster', text, pictures)
}

/** The bytes are untrusted. Only what the schema names comes out. */
export function unpackRoster(bytes: Uint8Array, format: SaveFormat): Reply<WholeRoster> {
  const pack = readPack(bytes)
  if (!pack.ok) return pack
  const { roster: text = '', trainer } = pack.value.texts
  if (trainer !== undefined) return refuse({ code: 'roster-pack-is-trainer' })
  const stored = parseJson(text)
  const mark = markSchema.safeParse(stored).data
  if (mark && format.isNewer(stored)) return refuse({ code: 'roster-pack-newer' })
  const monsters = mark && parseRoster(format, stored)
  if (!monsters) return refuse({ code: 'roster-pack-damaged' })
  const pictures = picturesFor(monsters, pack.value.pictures)
  return pictures.ok ? ok({ name: mark.name, monsters, pictures: pictures.value }) : pictures
}

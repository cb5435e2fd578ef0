import type { Run } from '@game/arcade/schema'
import { ok, refuse } from '@game/lib/result'
import { RosterIndex } from '@game/roster/roster-index'
import type { Reply } from '@shared/contract'
import { isZip } from '@shared/pictures/packs'
import { t } from '@shared/translator'
import { readFileSync, statSync } from 'node:fs'
import type { Pictures } from './picture-id'
import { causeOf, headOf } from '../storage/disk'
import * as z from 'zod'
import { writeVerified } from '../storage/verified-write'
import type { SaveFormat } from './migrations'
import { MOST_PACK_BYTES, PACK_TOO_LARGE, picturesFor, readPack, writePack } from './pack'
import { parseReplay, parseRoster, parseState, type WholeTrainer } from './save-format'
import { fitsLimits, MOST_MEGABYTES, parseJson, readText } from '../storage/bounded-json'

export const TRAINER_FILE_EXTENSION = 'grassy'

const TOO_LARGE = refuse({ code: 'trainer-file-too-large', most: MOST_MEGABYTES } as const)
const KIND = 'grassy-fields-trainer'

const markSchema = z.object({ kind: z.literal(KIND) })

/** The trainer's own files, each as it would be in its folder. */
const contentsSchema = z.object({
  state: z.unknown(),
  roster: z.unknown(),
  replays: z.record(z.string(), z.unknown()),
})

/** With pictures it is a pack. Without any, it is the JSON alone. */
export interface TrainerFile extends WholeTrainer {
  readonly pictures?: Pictures
}

function packTrainer({ trainer, roster, replays }: WholeTrainer, format: number): string {
  return JSON.stringify({
    kind: KIND,
    format,
    state: { ...trainer, format, sequence: 1 },
    roster: { format, monsters: roster },
    replays: Object.fromEntries([...replays].map(([id, run]) => [id, { format, run }])),
  })
}

/** The text is untrusted. Only what the schemas name comes out. */
export function unpackTrainer(text: string, format: SaveFormat): Reply<WholeTrainer> {
  const stored = parseJson(text)
  if (!markSchema.safeParse(stored).success) return refuse({ code: 'not-a-trainer-file' })
  if (format.isNewer(stored)) return refuse({ code: 'trainer-file-newer' })

  const damaged = refuse({ code: 'trainer-file-damaged' })
  const contents = contentsSchema.safeParse(stored).data
  const roster = contents && parseRoster(format, contents.roster)
  const trainer = roster && parseState(format, new RosterIndex(roster), contents.state)
  if (!trainer) return damaged

  const replays = new Map<string, Run>()
  for (const { replay } of trainer.bestRuns) {
    if (replays.has(replay) || !Object.hasOwn(contents.replays, replay)) continue
    const run = parseReplay(format, contents.replays[replay])
    if (!run) return damaged
    replays.set(replay, run)
  }
  return ok({ trainer, roster, replays })
}

function unpackWithPictures(zip: Uint8Array, format: SaveFormat): Reply<TrainerFile> {
  const pack = readPack(zip)
  if (!pack.ok) return pack
  const { trainer: text = '', roster } = pack.value.texts
  if (roster !== undefined) return refuse({ code: 'trainer-file-is-roster' })
  const whole = unpackTrainer(text, format)
  if (!whole.ok) return whole
  const pictures = picturesFor(whole.value.roster, pack.value.pictures)
  return pictures.ok ? ok({ ...whole.value, pictures: pictures.value }) : pictures
}

export function readTrainerFile(file: string, format: SaveFormat): Reply<TrainerFile> {
  try {
    const found = statSync(file)
    if (found.isFile() && isZip(headOf(file))) {
      if (found.size > MOST_PACK_BYTES) return PACK_TOO_LARGE
      return unpackWithPictures(readFileSync(file), format)
    }
    const reading = readText(file)
    if (reading.status === 'read') return unpackTrainer(reading.text, format)
    return reading.status === 'too-large' ? TOO_LARGE : refuse({ code: 'not-a-trainer-file' })
  } catch (error) {
    return refuse({ code: 'import-failed', cause: causeOf(error) })
  }
}

/** An earlier export at the same path is replaced only by one that is known to import. */
export function writeTrainerFile(
  file: string,
  whole: TrainerFile,
  format: SaveFormat,
): Reply<null> {
  try {
    const text = packTrainer(whole, format.version)
    if (!fitsLimits(text)) return TOO_LARGE
    const zip = whole.pictures?.size ? writePack('trainer', text, whole.pictures) : undefined
    const trial = zip ? unpackWithPictures(zip, format) : unpackTrainer(text, format)
    if (!trial.ok) return refuse({ code: 'export-failed', cause: t('diskCauses.unsound') })
    writeVerified(file, zip ?? text)
    return ok(null)
  } catch (error) {
    return refuse({ code: 'export-failed', cause: causeOf(error) })
  }
}

import { ok, refuse } from '@game/lib/result'
import { RosterIndex } from '@game/roster/roster-index'
import type { Reply, RequestOf } from '@shared/contract'
import { namesakesOf } from '@shared/same-name'
import { t } from '@shared/translator'
import type { ImportOutcome } from '@shared/views'
import path from 'node:path'
import { log } from '../desktop/log'
import { safeFileName } from '../desktop/safe-file-name'
import type { TrainerService } from './trainer-service'
import type { SaveFolder } from './save-folder'
import type { PictureStore } from '../pictures/picture-store'
import { snapshotOf } from './views'
import {
  readTrainerFile,
  TRAINER_FILE_EXTENSION,
  writeTrainerFile,
  type TrainerFile,
} from '../formats/trainer-file'

/** Each gives a path that the player chose, or undefined when they cancelled. */
interface FileChooser {
  readonly toOpen: () => Promise<string | undefined>
  readonly toSave: (suggestedName: string) => Promise<string | undefined>
}

/** Takes trainers out to files, and in from them. */
export class TransferService {
  /** An import that waits for the player to say what becomes of the trainer of the same name. */
  #waiting?: { readonly incoming: TrainerFile; readonly namesake: string }

  constructor(
    private readonly game: TrainerService,
    private readonly saves: SaveFolder,
    private readonly pictures: PictureStore,
    private readonly choose: FileChooser,
  ) {}

  /** Replies with the file's name, or null when the player cancelled. */
  async exportTrainer({ id }: RequestOf<'exportTrainer'>): Promise<Reply<string | null>> {
    const save = this.game.find(id)
    if (!save.ok) return save
    const whole = save.value.whole()
    const file = await this.choose.toSave(fileNameFor(whole.trainer.name))
    if (!file) return ok(null)
    const written = writeTrainerFile(
      file,
      { ...whole, pictures: this.pictures.of(whole.roster) },
      this.saves.format,
    )
    return written.ok ? ok(path.basename(file)) : written
  }

  async importTrainer(): Promise<Reply<ImportOutcome>> {
    this.#waiting = undefined
    const file = await this.choose.toOpen()
    if (!file) return ok({ type: 'cancelled' })
    const read = readTrainerFile(file, this.saves.format)
    if (!read.ok) return read

    const { trainer, roster } = read.value
    const [namesake] = namesakesOf(trainer.name, this.game.listTrainers().trainers)
    if (!namesake) return this.#add(read.value)
    const here = this.game.find(namesake.id)
    if (!here.ok) return here
    this.#waiting = { incoming: read.value, namesake: namesake.id }
    return ok({
      type: 'namesake',
      here: snapshotOf(here.value.state, here.value.roster),
      incoming: snapshotOf(trainer, new RosterIndex(roster)),
    })
  }

  /** A trainer that is replaced is deleted, and so can be brought back. */
  finishImport({ replace }: RequestOf<'finishImport'>): Reply<ImportOutcome> {
    if (!this.#waiting) return refuse({ code: 'bad-request' })
    const { incoming, namesake } = this.#waiting
    this.#waiting = undefined
    return this.#add(incoming, replace ? namesake : undefined)
  }

  #add(
    { trainer, roster, replays, pictures }: TrainerFile,
    replaced?: string,
  ): Reply<ImportOutcome> {
    if (pictures) this.pictures.keep(pictures.values())
    const id = this.saves.create(trainer, roster, replays)
    try {
      if (replaced) this.game.deleteTrainer({ id: replaced })
    } catch (error) {
      log.warn(`Trainer ${id} was imported beside the one it was to replace:`, error)
    }
    return ok({
      type: 'imported',
      name: trainer.name,
      list: this.game.listTrainers(),
      lostPictures: this.pictures.countLost(roster),
    })
  }
}

function fileNameFor(trainerName: string): string {
  return safeFileName(
    `${t('saves.fileName')}-${trainerName}`,
    t('saves.fileName'),
    TRAINER_FILE_EXTENSION,
  )
}

import { randomInt } from 'node:crypto'
import rosterFile from '../../resources/pm.csv?asset'
import type { GameWindow } from './desktop/game-window'
import { DuelRecords } from './duel/duel-records'
import { DuelService } from './duel/duel-service'
import type { LanguageService } from './languages/language-service'
import { MAX_SEED } from './launch-options'
import { PictureStore } from './pictures/picture-store'
import { RosterLibrary } from './rosters/roster-library'
import { SettingsFile } from './settings/settings-file'
import { Housekeeping } from './storage/housekeeping'
import { SaveFolder } from './trainers/save-folder'
import { TrainerService } from './trainers/trainer-service'

/** Everything that keeps the player's files. */
export interface Services {
  readonly game: TrainerService
  readonly duels: DuelService
  readonly rosters: RosterLibrary
  readonly pictures: PictureStore
  readonly saves: SaveFolder
  readonly settingsFile: SettingsFile
  readonly housekeeping: Housekeeping
}

/** What the handlers of requests work with. */
export interface Parts extends Services {
  readonly window: GameWindow
  readonly languages: LanguageService
  /** From `--seed`. */
  readonly seed?: number
}

export function openServices(userData: string, seed: number | undefined): Services {
  const saves = new SaveFolder(userData)
  const settingsFile = new SettingsFile(userData)
  const rosters = new RosterLibrary(userData, rosterFile)
  const pictures = new PictureStore(userData)
  const rosterOf = (id?: string) => rosters.monstersOf(id)
  const newSeed = () => seed ?? randomInt(MAX_SEED + 1)
  const game = new TrainerService({
    saves,
    rosterOf,
    newSeed,
    now: Date.now,
  })
  const duels = new DuelService({
    records: new DuelRecords(userData),
    rosterOf,
    newSeed,
    trainerOf: (id) => game.find(id),
  })
  const housekeeping = new Housekeeping({
    tidy() {
      saves.tidy(Date.now())
      rosters.tidy()
      pictures.tidy()
    },
    subject: () => game.openSave,
    backUp: () => game.backUp(),
  })
  return { game, duels, rosters, pictures, saves, settingsFile, housekeeping }
}

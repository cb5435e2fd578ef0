import { app } from 'electron'
import { randomInt } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import rosterFile from '../../resources/pm.csv?asset'
import { PLACEMENT_FILE, type GameWindow } from './desktop/game-window'
import { applyTheme } from './desktop/theme'
import { TrainerService } from './trainers/trainer-service'
import { openGateway } from './gateway'
import { createHandlers } from './handlers'
import { MAX_SEED } from './launch-options'
import type { Ipc } from './reception'
import { RosterLibrary } from './rosters/roster-library'
import { attempt } from './storage/disk'
import { keepGlimpse, type Glimpse } from './trainers/glimpse'
import { Housekeeping } from './storage/housekeeping'
import { SaveFolder } from './trainers/save-folder'
import { SettingsFile } from './settings/settings-file'
import { StoreFile } from './storage/store-file'

interface Start {
  readonly ipc: Ipc
  readonly window: GameWindow
  /** From `--seed`. */
  readonly seed?: number
  /** What the page was given, if it did not wait for the services. */
  readonly shown?: Glimpse
}

/** Opens the saves, and starts to answer the window's page. */
export function startServices({ ipc, window, seed, shown }: Start): void {
  if (window.isClosed) return
  const userData = app.getPath('userData')
  const saves = new SaveFolder(userData)
  const settingsFile = new SettingsFile(userData)
  const rosters = new RosterLibrary(userData, rosterFile)
  const game = new TrainerService({
    saves,
    rosterOf: (id) => rosters.monstersOf(id),
    newSeed: () => seed ?? randomInt(MAX_SEED + 1),
    now: Date.now,
  })
  const housekeeping = new Housekeeping({
    tidy() {
      saves.tidy(Date.now())
      rosters.tidy()
    },
    subject: () => game.openSave,
    backUp: () => game.backUp(),
  })
  applyTheme(settingsFile.settings)
  window.matchTheme()
  window.rememberPlaceIn(new StoreFile(userData, PLACEMENT_FILE))

  const handlers = createHandlers({ game, rosters, saves, settingsFile, window, seed })
  openGateway(ipc, handlers, {
    isTrusted: (event) => window.isSenderOf(event),
    heard: () => {
      window.pageIsAlive()
      housekeeping.postpone()
    },
  })
  housekeeping.postpone()

  function isStillTrue(glimpse: Glimpse): boolean {
    const { trainers, unreadable, recoveries } = game.listTrainers()
    const hasNews = unreadable.length + recoveries.length > 0 || settingsFile.news
    return !hasNews && isDeepStrictEqual(glimpse, { settings: settingsFile.settings, trainers })
  }
  if (shown && !isStillTrue(shown)) window.reload()

  app.on('will-quit', () => {
    game.backUp()
    attempt('keep the title screen', () => {
      const trainers = game.glanceAtTrainers()
      // The next start would have news of a trainer or of the settings, which a glimpse can't hold.
      if (!trainers || settingsFile.news) return
      keepGlimpse(userData, app.getVersion(), { settings: settingsFile.settings, trainers })
    })
  })
}

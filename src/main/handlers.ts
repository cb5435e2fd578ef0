import { ok } from '@game/lib/result'
import type { Reply } from '@shared/contract'
import { app, clipboard } from 'electron'
import { arcadeHandlers } from './arcade/handlers'
import { cardHandlers } from './cards/handlers'
import { log, logFolder } from './desktop/log'
import { showFolder } from './desktop/show-folder'
import { duelHandlers } from './duel/handlers'
import { challengeHandlers, gauntletHandlers } from './gauntlet/handlers'
import type { Handlers } from './ipc'
import { pictureHandlers } from './pictures/handlers'
import { rosterHandlers } from './rosters/handlers'
import type { Parts } from './services'
import { trainerHandlers } from './trainers/handlers'
import { PlayService } from './trainers/play-service'

async function done(work: unknown): Promise<Reply<null>> {
  await work
  return ok(null)
}

/** Gives each request of the contract to the part that answers it. */
export function createHandlers(parts: Parts): Handlers {
  const { game, languages, saves, settingsFile, window } = parts
  const play = new PlayService(() => game.openSave, Date.now)
  return {
    ...arcadeHandlers(parts),
    ...cardHandlers(parts),
    ...challengeHandlers(parts),
    ...duelHandlers(parts),
    ...gauntletHandlers(parts),
    ...pictureHandlers(parts),
    ...rosterHandlers(parts),
    ...trainerHandlers(parts),
    startUp: () =>
      ok({
        version: app.getVersion(),
        language: languages.spoken,
        languages: languages.names,
        settings: settingsFile.settings,
        settingsNews: settingsFile.news,
        window: window.state,
        trainers: game.listTrainers(),
        session: game.session,
      }),
    viewTrainer: () => play.viewTrainer(),
    playClassic: (request) => play.playClassic(request),
    playAdventure: (request) => play.playAdventure(request),
    saveSettings: (settings) => {
      settingsFile.save(settings)
      return done(window.applyTheme(settings))
    },
    chooseLanguage: (choice) => ok(languages.choose(choice)),
    setFullScreen: (fullScreen) => done(window.setFullScreen(fullScreen)),
    copyText: (text) => done(clipboard.writeText(text)),
    openSaveFolder: () => done(showFolder(saves.path)),
    reportError: (report) => done(log.error('In the page:', report)),
    openLogFolder: () => done(showFolder(logFolder())),
    guardClosing: (isOn) => done(window.setCloseGuard(isOn)),
    quit: () => done(setImmediate(() => app.quit())),
  }
}

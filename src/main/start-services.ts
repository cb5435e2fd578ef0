import { app } from 'electron'
import type { GameWindow } from './desktop/game-window'
import { createHandlers } from './handlers'
import { answerRequests } from './ipc'
import type { LanguageService } from './languages/language-service'
import type { LaunchOptions } from './launch-options'
import { openServices, type Services } from './services'

/** Opens the player's files, and starts to answer the window's page. */
export function startServices(
  window: GameWindow,
  userData: string,
  languages: LanguageService,
  { seed, language }: LaunchOptions,
): Services {
  const services = openServices(userData, seed)
  const { settings } = services.settingsFile
  window.applyTheme(settings)
  languages.choose(language ?? settings.language)
  answerRequests(window, createHandlers({ ...services, window, languages, seed }), () =>
    services.housekeeping.postpone(),
  )
  app.on('will-quit', () => services.game.backUp())
  return services
}

import { app } from 'electron'
import type { GameWindow } from './desktop/game-window'
import { createHandlers } from './handlers'
import { answerRequests } from './ipc'
import { openServices, type Services } from './services'

/** Opens the player's files, and starts to answer the window's page. */
export function startServices(window: GameWindow, userData: string, seed?: number): Services {
  const services = openServices(userData, seed)
  window.applyTheme(services.settingsFile.settings)
  answerRequests(window, createHandlers({ ...services, window, seed }), () =>
    services.housekeeping.postpone(),
  )
  app.on('will-quit', () => services.game.backUp())
  return services
}

import { desktop as words } from '@shared/locales/en/desktop'
import { app, dialog } from 'electron'
import { log, logFolder } from './log'

/** For a start that has failed. */
export function giveUp(error: unknown): void {
  log.error('The game could not start:', error)
  dialog.showErrorBox(words.cannotStart, [words.savesAreSafe, error, logFolder()].join('\n\n'))
  app.exit(1)
}

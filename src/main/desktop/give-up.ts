import { t } from '@shared/translator'
import { app, dialog } from 'electron'
import { log, logFolder } from './log'

/** For a start that has failed. */
export function giveUp(error: unknown): void {
  log.error('The game could not start:', error)
  dialog.showErrorBox(
    t('desktop.cannotStart'),
    [t('desktop.savesAreSafe'), error, logFolder()].join('\n\n'),
  )
  app.exit(1)
}

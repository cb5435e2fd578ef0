import { desktop as words } from '@shared/locales/en/desktop'
import { app, dialog } from 'electron'
import { logFolder, openLog } from './log'

/** For a start that has failed. */
export async function giveUp(error: unknown): Promise<void> {
  console.error('The game could not start:', error)
  await Promise.allSettled([openLog()])
  dialog.showErrorBox(words.cannotStart, [words.savesAreSafe, error, logFolder()].join('\n\n'))
  app.exit(1)
}

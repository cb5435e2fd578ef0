import { shell } from 'electron'
import { mkdirSync } from 'node:fs'

/** Opens one of the game's own folders in the file manager. */
export async function showFolder(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true })
  await shell.openPath(folder)
}

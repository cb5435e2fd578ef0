import { rosters as words } from '@shared/locales/en/rosters'
import { app } from 'electron'
import path from 'node:path'
import type { GameWindow } from '../desktop/game-window'

/** The system's file dialogs. Each opens where the last one ended. */
export class RosterDialogs {
  #folder?: string

  constructor(private readonly window: GameWindow) {}

  async chooseImport(): Promise<string | undefined> {
    const file = await this.window.chooseFileToOpen({
      title: words.dialogs.import,
      defaultPath: this.#startFolder(),
      filters: [
        { name: words.dialogs.tables, extensions: ['csv', 'tsv', 'txt', 'CSV'] },
        { name: words.dialogs.all, extensions: ['*'] },
      ],
    })
    return this.#chosen(file)
  }

  async chooseExport(fileName: string): Promise<string | undefined> {
    const file = await this.window.chooseFileToSave({
      title: words.dialogs.export,
      defaultPath: path.join(this.#startFolder(), fileName),
      filters: [{ name: words.dialogs.tables, extensions: ['csv'] }],
    })
    return this.#chosen(file)
  }

  #startFolder(): string {
    return this.#folder ?? app.getPath('documents')
  }

  #chosen(file: string | undefined): string | undefined {
    if (file) this.#folder = path.dirname(file)
    return file
  }
}

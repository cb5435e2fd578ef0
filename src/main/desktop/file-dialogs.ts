import { app, type OpenDialogOptions } from 'electron'
import path from 'node:path'
import type { GameWindow } from './game-window'

type Wording = Pick<OpenDialogOptions, 'title' | 'filters'>

/** The system's dialogs for one kind of file. Each opens where the last one ended. */
export class FileDialogs {
  #folder?: string

  constructor(
    private readonly window: GameWindow,
    private readonly wording: { readonly import: Wording; readonly export: Wording },
  ) {}

  /** Undefined when the player cancels. */
  async chooseImport(): Promise<string | undefined> {
    const defaultPath = this.#startFolder()
    return this.#chosen(await this.window.chooseFileToOpen({ ...this.wording.import, defaultPath }))
  }

  /** Undefined when the player cancels. */
  async chooseExport(fileName: string): Promise<string | undefined> {
    const defaultPath = path.join(this.#startFolder(), fileName)
    return this.#chosen(await this.window.chooseFileToSave({ ...this.wording.export, defaultPath }))
  }

  #startFolder(): string {
    return this.#folder ?? app.getPath('documents')
  }

  #chosen(file: string | undefined): string | undefined {
    if (file) this.#folder = path.dirname(file)
    return file
  }
}

import { rosters as words } from '@shared/locales/en/rosters'
import { app, BrowserWindow, dialog, type Event } from 'electron'
import path from 'node:path'

function gameWindow(): BrowserWindow {
  const window = BrowserWindow.getFocusedWindow() ?? BrowserWindow.getAllWindows()[0]
  if (!window) throw new Error('The window has closed.')
  return window
}

/** The system's dialogs. Each file dialog opens where the last one ended. */
export class RosterDialogs {
  #folder?: string

  async chooseImport(): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(gameWindow(), {
      title: words.dialogs.import,
      defaultPath: this.#startFolder(),
      properties: ['openFile'],
      filters: [
        { name: words.dialogs.tables, extensions: ['csv', 'tsv', 'txt', 'CSV'] },
        { name: words.dialogs.all, extensions: ['*'] },
      ],
    })
    return this.#chosen(filePaths[0])
  }

  async chooseExport(fileName: string): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(gameWindow(), {
      title: words.dialogs.export,
      defaultPath: path.join(this.#startFolder(), fileName),
      properties: ['showOverwriteConfirmation', 'createDirectory'],
      filters: [{ name: words.dialogs.tables, extensions: ['csv'] }],
    })
    return this.#chosen(canceled ? undefined : filePath)
  }

  askBeforeClosing(ask: boolean): void {
    const window = gameWindow().off('close', confirmClose)
    if (ask) window.on('close', confirmClose)
  }

  #startFolder(): string {
    return this.#folder ?? app.getPath('documents')
  }

  #chosen(file: string | undefined): string | undefined {
    if (file) this.#folder = path.dirname(file)
    return file
  }
}

function confirmClose(event: Event): void {
  const { question, warning, stay, discard } = words.unsaved
  const answer = dialog.showMessageBoxSync(gameWindow(), {
    type: 'warning',
    message: question,
    detail: warning,
    buttons: [stay, discard],
    defaultId: 0,
    cancelId: 0,
  })
  if (answer === 0) event.preventDefault()
}

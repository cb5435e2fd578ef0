import type { MessageKey } from '@shared/locales/language'
import { t } from '@shared/translator'
import { app } from 'electron'
import { existsSync } from 'node:fs'
import path from 'node:path'
import type { GameWindow } from './game-window'
import { log } from './log'

interface Format {
  readonly name: MessageKey
  /** An export that has none of these is given the first. */
  readonly extensions: readonly [string, ...string[]]
}

interface FileKind extends Format {
  /** A kind that is only written has none. */
  readonly importTitle?: MessageKey
  readonly exportTitle: MessageKey
}

/** The system's dialogs for one kind of file. Each opens where the last one ended. */
export class FileDialogs {
  #folder?: string

  constructor(
    private readonly window: GameWindow,
    private readonly kind: FileKind,
  ) {}

  /** Undefined when the player cancels. */
  async chooseImport(): Promise<string | undefined> {
    const file = await this.window.chooseFileToOpen({
      title: this.kind.importTitle && t(this.kind.importTitle),
      buttonLabel: t('files.open'),
      filters: this.#filters(this.kind),
      defaultPath: this.#startFolder(),
    })
    if (file) this.#folder = path.dirname(file)
    return file
  }

  /** Undefined when the player cancels. `format` is for a kind that can be written in several. */
  async chooseExport(fileName: string, format: Format = this.kind): Promise<string | undefined> {
    const { extensions } = format
    const chosen = await this.window.chooseFileToSave({
      title: t(this.kind.exportTitle),
      buttonLabel: t('files.save'),
      filters: this.#filters({ ...format, extensions: [extensions[0]] }),
      defaultPath: path.join(this.#startFolder() ?? '', fileName),
    })
    if (!chosen) return undefined
    this.#folder = path.dirname(chosen)
    if (extensions.includes(path.extname(chosen).slice(1).toLowerCase())) return chosen

    // The system has asked only about the name as it was typed.
    const file = `${chosen}.${extensions[0]}`
    if (!existsSync(file)) return file
    const name = path.basename(file)
    return (await this.#mayReplace(name)) ? file : this.chooseExport(name, format)
  }

  async #mayReplace(file: string): Promise<boolean> {
    const answer = await this.window.ask({
      type: 'warning',
      title: t(this.kind.exportTitle),
      message: t('files.exists', { file }),
      buttons: [t('files.chooseAnother'), t('files.replace')],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    })
    return answer === 1
  }

  #filters({ name, extensions }: Format): Electron.FileFilter[] {
    return [
      { name: t(name), extensions: [...extensions] },
      { name: t('files.all'), extensions: ['*'] },
    ]
  }

  /** Undefined leaves the choice to the system. */
  #startFolder(): string | undefined {
    try {
      return this.#folder ?? app.getPath('documents')
    } catch (error) {
      // Windows has no answer when Documents is redirected to a folder that is missing.
      log.warn('Could not find Documents:', error)
      return undefined
    }
  }
}

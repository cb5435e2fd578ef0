import type { Settings } from '@shared/settings'
import { salvageSettings } from '@shared/settings-schema'
import * as z from 'zod'
import { TwinFiles } from './twin-files'

const SETTINGS_FORMAT = 1

const storedSchema = z.object({ format: z.int(), sequence: z.int(), settings: z.unknown() })

/** The player's settings, which all trainers share. */
export class SettingsFile {
  readonly #files: TwinFiles<z.infer<typeof storedSchema>>
  #sequence: number
  #settings: Settings

  constructor(userData: string) {
    this.#files = new TwinFiles(userData, 'settings')
    const stored = this.#files.read((copy) => storedSchema.safeParse(copy).data)
    this.#sequence = stored?.sequence ?? 0
    this.#settings = salvageSettings(stored?.settings)
  }

  get settings(): Settings {
    return this.#settings
  }

  save(settings: Settings): void {
    this.#files.write({ format: SETTINGS_FORMAT, sequence: ++this.#sequence, settings })
    this.#settings = settings
  }
}

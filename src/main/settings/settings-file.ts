import type { Settings } from '@shared/settings'
import { salvageSettings } from '@shared/settings-schema'
import type { FileNews } from '@shared/views'
import { CommonFile } from '../formats/common-file'
import { SaveFormat } from '../formats/migrations'
import { savedSettingsSchema, type SavedSettings } from '../formats/save-format'
import { attempt } from '../storage/disk'

/** The player's settings, which all trainers share. */
export class SettingsFile {
  /** What the player should know of how they were loaded. */
  readonly news?: FileNews
  readonly #file: CommonFile<SavedSettings>
  #settings: Settings

  constructor(userData: string, format = new SaveFormat()) {
    this.#file = new CommonFile(userData, 'settings', savedSettingsSchema, format)
    const { value, news } = this.#file.read()
    this.#settings = salvageSettings(value?.settings)
    this.news = news
    if (news) attempt('mend the settings', () => this.save(this.#settings))
  }

  get settings(): Settings {
    return this.#settings
  }

  /** While the files are not this version's to write, a change lasts until the game closes. */
  save(settings: Settings): void {
    if (this.news !== 'newer-version' && this.news !== 'unavailable') this.#write(settings)
    this.#settings = settings
  }

  /** Looks at the files again first, so that the latest choice wins over a sync client's copy. */
  #write(settings: Settings): void {
    if (this.#file.read().news !== 'newer-version') this.#file.write({ settings })
  }
}

import type { Settings } from '@shared/settings'
import { salvageSettings } from '@shared/settings-schema'
import type { SettingsNews } from '@shared/views'
import { SaveFormat } from '../formats/migrations'
import { parseSettings, savedSettingsSchema, type SavedSettings } from '../formats/save-format'
import { attempt } from '../storage/disk'
import { StoreFile, type Copy } from '../storage/store-file'
import { newestOf, TwinFiles } from '../storage/twin-files'

/** The player's settings, which all trainers share. */
export class SettingsFile {
  /** What the player should know of how they were loaded. */
  readonly news?: SettingsNews
  readonly #files: TwinFiles<SavedSettings>
  /** As it is on disk, until it has been backed up. */
  #olderFormat?: object
  #sequence: number
  #settings: Settings

  constructor(
    private readonly userData: string,
    private readonly format = new SaveFormat(),
  ) {
    this.#files = new TwinFiles(userData, 'settings')
    const copies = this.#files.survey((stored) => parseSettings(format, stored))
    const newest = newestOf(copies)
    const newer = copies.find(({ stored }) => format.isNewer(stored))
    const shown = newer ? savedSettingsSchema.safeParse(newer.stored).data : newest?.value
    this.#sequence = newest?.value?.sequence ?? 0
    this.#settings = salvageSettings(shown?.settings)
    this.#olderFormat = format.isOlder(newest?.stored) ? Object(newest?.stored) : undefined
    this.news = newer ? 'newer-version' : newsOf(copies)
    if (this.news === 'recovered' || this.news === 'reset') {
      attempt('mend the settings', () => this.save(this.#settings))
    }
  }

  get settings(): Settings {
    return this.#settings
  }

  /** While the files are not this version's to write, a change lasts until the game closes. */
  save(settings: Settings): void {
    if (this.news !== 'newer-version' && this.news !== 'unavailable') this.#write(settings)
    this.#settings = settings
  }

  #write(settings: Settings): void {
    const format = this.format.version
    if (this.#olderFormat) {
      new StoreFile(this.userData, `settings-before-format-${format}`).write(this.#olderFormat)
      this.#olderFormat = undefined
    }
    this.#files.write({ format, sequence: ++this.#sequence, settings })
  }
}

function newsOf(copies: readonly Copy<SavedSettings>[]): SettingsNews | undefined {
  const statuses = copies.map(({ status }) => status)
  if (statuses.includes('unavailable')) return 'unavailable'
  if (!statuses.includes('damaged')) return undefined
  return statuses.includes('good') ? 'recovered' : 'reset'
}

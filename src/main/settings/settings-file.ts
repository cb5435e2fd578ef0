import type { Settings } from '@shared/settings'
import { salvageSettings } from '@shared/settings-schema'
import type { SettingsNews } from '@shared/views'
import { SaveFormat } from '../formats/migrations'
import { parseSettings, savedSettingsSchema, type SavedSettings } from '../formats/save-format'
import type { GoodCopy } from '../storage/best-copy'
import { attempt } from '../storage/disk'
import { StoreFile } from '../storage/store-file'
import { TwinFiles } from '../storage/twin-files'

/** The player's settings, which all trainers share. */
export class SettingsFile {
  /** What the player should know of how they were loaded. */
  readonly news?: SettingsNews
  readonly #files: TwinFiles<SavedSettings>
  #settings: Settings

  constructor(
    private readonly userData: string,
    private readonly format = new SaveFormat(),
  ) {
    this.#files = new TwinFiles(userData, 'settings')
    const { best, newer, news } = this.#survey()
    this.#settings = salvageSettings((newer ?? best?.value)?.settings)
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
    const format = this.format.version
    const { best, news } = this.#survey()
    if (news === 'newer-version') return
    if (best && this.format.isOlder(best.stored)) {
      new StoreFile(this.userData, `settings-before-format-${format}`).write(best.stored)
    }
    this.#files.write({ format, sequence: (best?.value.sequence ?? 0) + 1, settings })
  }

  #survey(): { best?: GoodCopy<SavedSettings>; newer?: SavedSettings; news?: SettingsNews } {
    const { copies, choice } = this.#files.survey((stored) => parseSettings(this.format, stored))
    const newer = copies.find(({ stored }) => this.format.isNewer(stored))
    if (newer) {
      return { newer: savedSettingsSchema.safeParse(newer.stored).data, news: 'newer-version' }
    }
    const statuses = copies.map(({ status }) => status)
    if (!choice) {
      if (statuses.includes('unavailable')) return { news: 'unavailable' }
      return { news: statuses.includes('damaged') ? 'reset' : undefined }
    }
    // A copy that is only missing or held has cost nothing.
    const isQuiet = statuses.includes('missing') || statuses.includes('unavailable')
    return {
      best: choice.best,
      news: isQuiet && choice.news === 'restored' ? undefined : choice.news,
    }
  }
}

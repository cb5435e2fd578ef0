import type { DuelProgress, PresentDuel } from '@shared/contracts/duel'
import { t } from '@shared/translator'
import { CommonFile } from '../formats/common-file'
import { savedDuelsSchema, type SavedDuels } from '../formats/duel-file'
import { SaveFormat } from '../formats/migrations'
import { attempt, WriteError } from '../storage/disk'

type Records = Pick<SavedDuels, 'lessonsDone' | 'teams'> & { present: PresentDuel | null }

/** The present duel, the finished lessons and the named teams. They are read when first needed. */
export class DuelRecords {
  /** What the player should know of how they were loaded, until it is dismissed. */
  news: DuelProgress['news']
  readonly #file: CommonFile<SavedDuels>
  #records?: Records
  #obstacle?: 'newer-version' | 'unavailable'

  constructor(userData: string, format = new SaveFormat()) {
    this.#file = new CommonFile(userData, 'duels', savedDuelsSchema, format)
  }

  /** Follows the files, which a scanner may have let go of, or a sync client replaced. */
  get current(): Records {
    if (this.#records && this.#obstacle === 'newer-version') return this.#records
    if (this.#records && !this.#obstacle && !this.#file.hasChanged) return this.#records
    return this.#load()
  }

  /** Throws a `WriteError`, and changes nothing, unless it is saved or the files are a newer version's. */
  update(change: Partial<Records>): void {
    const records = { ...this.current, ...change }
    if (this.#obstacle === 'unavailable') throw new WriteError(t('duelSetup.news.unavailable'))
    if (!this.#obstacle) this.#file.write(records)
    this.#records = records
  }

  #load(): Records {
    const { value, news } = this.#file.read()
    const { present = null, lessonsDone = [], teams = [] } = value ?? {}
    const records = { present: present === 'outdated' ? null : present, lessonsDone, teams }
    if (this.news === 'unavailable') this.news = undefined
    const found = news ?? (present === 'outdated' ? present : undefined)
    this.news = found ?? this.news
    this.#obstacle = news === 'newer-version' || news === 'unavailable' ? news : undefined
    if (found && !this.#obstacle) attempt('mend the duels', () => this.#file.write(records))
    return (this.#records = records)
  }
}

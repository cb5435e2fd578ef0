import type { FileNews } from '@shared/views'
import type * as z from 'zod'
import { StoreFile } from '../storage/store-file'
import { TwinFiles, type Sequenced } from '../storage/twin-files'
import type { SaveFormat } from './migrations'

/** What all trainers share, such as the settings: twin files at the top of the user's folder. */
export class CommonFile<Value extends Sequenced> {
  readonly #files: TwinFiles<Value>
  #sequence = 0
  /** The file as an earlier format had it, until it has been kept. */
  #older?: object

  constructor(
    private readonly userData: string,
    private readonly kind: 'settings' | 'duels',
    private readonly schema: z.ZodType<Value>,
    private readonly format: SaveFormat,
  ) {
    this.#files = new TwinFiles(userData, kind)
  }

  get hasChanged(): boolean {
    return this.#files.hasChanged
  }

  /** Changes nothing on disk. A newer version's value is given if this one can make sense of it. */
  read(): { value?: Value; news?: FileNews } {
    const { format, kind, schema } = this
    const { copies, choice } = this.#files.survey((stored) => format.parse(kind, schema, stored))
    this.#sequence = choice?.best.value.sequence ?? 0
    this.#older = format.isOlder(choice?.best.stored) ? choice?.best.stored : undefined
    const newer = copies.find(({ stored }) => format.isNewer(stored))
    if (newer) return { value: schema.safeParse(newer.stored).data, news: 'newer-version' }
    const statuses = copies.map(({ status }) => status)
    if (!choice) {
      if (statuses.includes('unavailable')) return { news: 'unavailable' }
      return { news: statuses.includes('damaged') ? 'reset' : undefined }
    }
    // A copy that is only missing or held has cost nothing.
    const isQuiet = statuses.includes('missing') || statuses.includes('unavailable')
    return {
      value: choice.best.value,
      news: isQuiet && choice.news === 'restored' ? undefined : choice.news,
    }
  }

  /** Follows on from what was last read or written. Throws a `WriteError` unless it is on disk. */
  write(contents: Omit<Value, 'format' | 'sequence'>): void {
    const format = this.format.version
    if (this.#older) {
      new StoreFile(this.userData, `${this.kind}-before-format-${format}`).write(this.#older)
    }
    const sequence = this.#sequence + 1
    this.#files.write({ ...contents, format, sequence } as Sequenced as Value)
    this.#sequence = sequence
    this.#older = undefined
  }
}

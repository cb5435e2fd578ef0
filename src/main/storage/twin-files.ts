import { t } from '@shared/translator'
import path from 'node:path'
import * as z from 'zod'
import { log } from '../desktop/log'
import { chooseCopy, isGood, type Choice, type Evidence, type GoodCopy } from './best-copy'
import { flushFolder, namesIn, stampOf, WriteError, type WriteOptions } from './disk'
import { readCopies, seal, StoreFile, type Copy, type Parse, type Sealed } from './store-file'

const FIRST_RETRY_MS = 2000
const LONGEST_RETRY_MS = 30_000

export interface Sequenced {
  /** Rises with every write, and so tells which copy is the newer. */
  readonly sequence: number
}

const sequencedSchema = z.object({ sequence: z.number() })
const sequenceOf = ({ sequence }: Sequenced): number => sequence

/** The files hold a later value than the one that was read, so something else has written them. */
export class OvertakenError extends WriteError {}

/** One of the two files, as it was when it was last read or written. */
interface Twin {
  readonly file: StoreFile
  stamp?: string
  digest?: string
  /** What must happen to it before it is written over. */
  setAsideAs?: Choice<unknown>['loser']
  /** While it can't be read it may hold anything, and is left alone. */
  unavailable?: string
}

/** A value kept twice, in `<name>-a.json` and `<name>-b.json`, so that no one failure loses it. */
export class TwinFiles<Value extends Sequenced> {
  /** The one that is known to be current comes last, and so is written over last. */
  #twins: Twin[]
  #sequence = 0
  /** It missed the last write, and is not waited for in the next, or every action would stall. */
  #behind?: StoreFile
  #retry?: NodeJS.Timeout

  constructor(
    private readonly folder: string,
    name: string,
  ) {
    this.#twins = ['a', 'b'].map((twin) => ({ file: new StoreFile(folder, `${name}-${twin}`) }))
  }

  get paths(): string[] {
    return this.#twins.map(({ file }) => file.path)
  }

  /** Whether either file has changed since it was last read or written. */
  get hasChanged(): boolean {
    return this.#twins.some(({ file, stamp }) => stamp !== stampOf(file.path))
  }

  /** What each file holds, and which is to be believed. Changes nothing on disk. */
  survey(
    parse: Parse<Value>,
    doubtOf?: Evidence<Value>['doubtOf'],
  ): { copies: Copy<Value>[]; choice?: Choice<Value> } {
    const copies = this.#read(parse)
    const choice = chooseCopy(copies, { sequenceOf, doubtOf })
    this.#note(copies, ({ file }) => {
      if (file === choice?.best.file) return undefined
      return choice ? choice.loser : 'damaged'
    })
    this.#sequence = choice?.best.value.sequence ?? 0
    if (choice?.best.file === this.#twins[0]?.file) this.#twins.reverse()
    return { copies, choice }
  }

  /**
   * Throws a `WriteError`, and leaves the earlier value readable, unless one copy is verified.
   * The other is tried again until it is free.
   */
  write(value: Value): void {
    if (this.hasChanged) this.#noteOutsideChanges()
    const sealed = seal(value)
    const failures = new Map<Twin, unknown>()
    for (const twin of this.#twins) {
      try {
        this.#writeTo(twin, sealed, { waits: twin.file !== this.#behind, flushes: false })
      } catch (error) {
        failures.set(twin, error)
      }
    }
    const [[behind, error] = []] = failures
    if (failures.size === this.#twins.length) throw error
    flushFolder(this.folder)
    this.#sequence = value.sequence
    this.#behind = behind?.file
    clearTimeout(this.#retry)
    if (!behind) return
    log.warn(`Could not write ${behind.file.path}:`, String(Object(error).cause ?? error))
    if (behind !== this.#twins[0]) this.#twins.reverse()
    this.#catchUp(behind, sealed, FIRST_RETRY_MS)
  }

  #writeTo(twin: Twin, sealed: Sealed, options?: WriteOptions): void {
    if (twin.unavailable) throw new WriteError(twin.unavailable)
    if (twin.setAsideAs) twin.file.setAside(twin.setAsideAs, options)
    twin.setAsideAs = undefined
    twin.file.writeSealed(sealed, options)
    twin.digest = sealed.digest
    twin.stamp = stampOf(twin.file.path)
  }

  /** Gives up once the files have changed, since they may have been deleted or played on. */
  #catchUp(behind: Twin, sealed: Sealed, wait: number): void {
    this.#retry = setTimeout(() => {
      try {
        if (!this.hasChanged) this.#writeTo(behind, sealed)
      } catch {
        this.#catchUp(behind, sealed, Math.min(2 * wait, LONGEST_RETRY_MS))
      }
    }, wait).unref()
  }

  /** Nothing that another program has put there is written over. */
  #noteOutsideChanges(): void {
    const copies = this.#read((stored) => sequencedSchema.safeParse(stored).data)
    const choice = chooseCopy(copies, { sequenceOf })
    const isNew = ({ digest }: Copy<Sequenced>) => !this.#twins.some((it) => it.digest === digest)
    if (choice && isNew(choice.best) && choice.best.value.sequence > this.#sequence) {
      throw new OvertakenError(t('diskCauses.overtaken'))
    }
    this.#note(copies, (copy, twin) => {
      if (copy.status !== 'good') return 'damaged'
      if (twin.stamp === copy.stamp || !isNew(copy)) return twin.setAsideAs
      return copy.checksum === 'wrong' ? 'damaged' : 'conflict'
    })
  }

  #read<Read>(parse: Parse<Read>): Copy<Read>[] {
    return readCopies(
      this.#twins.map(({ file }) => file),
      parse,
    )
  }

  #note<Read>(
    copies: readonly Copy<Read>[],
    fateOf: (copy: Copy<Read>, twin: Twin) => Twin['setAsideAs'],
  ): void {
    this.#twins = this.#twins.map((twin, place) => {
      const { file } = twin
      const copy = copies[place]
      if (!copy || copy.status === 'unavailable') return { file, unavailable: copy?.reason }
      const setAsideAs = copy.status === 'missing' ? undefined : fateOf(copy, twin)
      return { file, stamp: copy.stamp, digest: copy.digest, setAsideAs }
    })
  }
}

/** The valid twins and their valid copies. A sync client keeps a name's start and its extension. */
export function allCopiesIn<Value>(
  folder: string,
  name: string,
  parse: Parse<Value>,
  except: readonly string[] = [],
): GoodCopy<Value>[] {
  const files = namesIn(folder)
    .filter((each) => each.startsWith(name) && each.endsWith('.json') && !except.includes(each))
    .map((each) => new StoreFile(folder, path.basename(each, '.json')))
  return readCopies(files, parse).filter(isGood)
}

/** Such as `<name>-a (conflicted copy).json`, but not the twins themselves. */
export const strayCopiesIn = <Value>(folder: string, name: string, parse: Parse<Value>) =>
  allCopiesIn(folder, name, parse, [`${name}-a.json`, `${name}-b.json`])

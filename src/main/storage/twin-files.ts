import { t } from '@shared/translator'
import * as z from 'zod'
import { attempt, WriteError } from './disk'
import { readCopies, StoreFile, type Copy, type Parse } from './store-file'

export interface Sequenced {
  /** Rises with every write, and so tells which copy is the newer. */
  readonly sequence: number
}

const sequencedSchema = z.object({ sequence: z.number() })

export function newestOf<Value extends Sequenced>(
  copies: readonly Copy<Value>[],
): Copy<Value> | undefined {
  const sequenceOf = ({ value }: Copy<Value>): number => value?.sequence ?? 0
  return copies
    .filter(({ status }) => status === 'good')
    .sort((a, b) => sequenceOf(a) - sequenceOf(b))
    .at(-1)
}

/** A value kept twice, in `<name>-a.json` and `<name>-b.json`, so that no one failure loses it. */
export class TwinFiles<Value extends Sequenced> {
  /** The copy that is known to be current comes last, and so is overwritten last. */
  #writeOrder: [StoreFile, StoreFile]
  #sequence = 0
  /** Each file as it was when it was last read or written. */
  readonly #stamps = new Map<StoreFile, string>()
  #damaged: StoreFile[] = []

  constructor(folder: string, name: string) {
    this.#writeOrder = [new StoreFile(folder, `${name}-a`), new StoreFile(folder, `${name}-b`)]
  }

  /** The newest copy that `parse` accepts. */
  read(parse: Parse<Value>): Value | undefined {
    return newestOf(this.survey(parse))?.value
  }

  /** What each file holds. Changes nothing on disk. */
  survey(parse: Parse<Value>): Copy<Value>[] {
    for (const file of this.#writeOrder) this.#stamps.set(file, file.stamp)
    const copies = readCopies(this.#writeOrder, parse)
    const filesThatAre = (wanted: Copy<Value>['status']): StoreFile[] =>
      copies.filter(({ status }) => status === wanted).map(({ file }) => file)
    for (const file of filesThatAre('unavailable')) this.#stamps.delete(file)
    this.#damaged = filesThatAre('damaged')

    const newest = newestOf(copies)
    this.#sequence = newest?.value?.sequence ?? 0
    if (newest?.file === this.#writeOrder[0]) this.#writeOrder.reverse()
    return copies
  }

  /**
   * Throws a `WriteError`, and leaves the earlier value readable, unless one copy is verified.
   * A copy that was found damaged is set aside first.
   */
  write(value: Value): void {
    for (const file of this.#writeOrder) this.#refuseIfAhead(file)
    for (const file of this.#damaged) file.setAside()
    this.#damaged = []

    const [first, last] = this.#writeOrder
    this.#writeTo(first, value)
    this.#sequence = value.sequence
    this.#writeOrder = [last, first]
    attempt(`write ${last.path}`, () => {
      this.#writeTo(last, value)
      this.#writeOrder = [first, last]
    })
  }

  #writeTo(file: StoreFile, value: Value): void {
    file.write(value)
    this.#stamps.set(file, file.stamp)
  }

  /** A file that could not be read, or that someone else has written since, may hold more. */
  #refuseIfAhead(file: StoreFile): void {
    if (this.#stamps.get(file) === file.stamp) return
    const [copy] = readCopies([file], (stored) => sequencedSchema.safeParse(stored).data)
    if (copy?.status === 'unavailable') throw new WriteError(copy.reason)
    if (copy?.value && copy.value.sequence > this.#sequence) {
      throw new WriteError(t('writeProblems.overtaken'))
    }
  }
}

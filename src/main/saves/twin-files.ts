import { StoreFile, WriteError } from './store-file'

export interface Sequenced {
  /** Rises with every write, and so tells which copy is the newer. */
  readonly sequence: number
}

/** A value kept twice, in `<name>-a.json` and `<name>-b.json`, so that no one failure loses it. */
export class TwinFiles<Value extends Sequenced> {
  /** The copy that is known to be current comes last, and so is overwritten last. */
  #writeOrder: [StoreFile, StoreFile]

  constructor(folder: string, name: string) {
    this.#writeOrder = [new StoreFile(folder, `${name}-a`), new StoreFile(folder, `${name}-b`)]
  }

  /** The newest copy that `parse` accepts. */
  read(parse: (stored: unknown) => Value | undefined): Value | undefined {
    const [first, last] = this.#writeOrder.map((file) => parse(file.read()))
    if (!first || (last && last.sequence >= first.sequence)) return last
    this.#swap()
    return first
  }

  /** Throws a `WriteError`, and leaves the earlier value readable, unless one copy is verified. */
  write(value: Value): void {
    const [first, last] = this.#writeOrder
    first.write(value)
    try {
      last.write(value)
    } catch (error) {
      if (!(error instanceof WriteError)) throw error
      this.#swap()
    }
  }

  #swap(): void {
    this.#writeOrder.reverse()
  }
}

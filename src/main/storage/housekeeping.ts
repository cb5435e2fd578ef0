const QUIET_MS = 2000
const BETWEEN_BACKUPS_MS = 5 * 60_000

interface Chores {
  readonly tidy: () => void
  /** Names what `backUp` would back up. Undefined when there is nothing. */
  readonly subject: () => object | undefined
  readonly backUp: () => void
}

/** Does the slow work on saves when the player pauses, so that no action waits for it. */
export class Housekeeping {
  #timer?: NodeJS.Timeout
  #hasTidied = false
  #lastBackup?: { readonly subject: object; readonly at: number }

  constructor(private readonly chores: Chores) {}

  /** Call on every request. */
  postpone(): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#work(), QUIET_MS)
  }

  #work(): void {
    if (!this.#hasTidied) this.chores.tidy()
    this.#hasTidied = true

    const subject = this.chores.subject()
    const last = this.#lastBackup
    // Not the wall clock, which can be set back.
    const at = performance.now()
    if (!subject || (subject === last?.subject && at - last.at < BETWEEN_BACKUPS_MS)) return
    this.chores.backUp()
    this.#lastBackup = { subject, at }
  }
}

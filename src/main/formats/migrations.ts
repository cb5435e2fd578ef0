import type { RosterIndex } from '@game/roster/roster-index'
import * as z from 'zod'
import { log } from '../desktop/log'
import { toFormat2 } from './format-2'

type Stored = Readonly<Record<string, unknown>>

/** Each kind of stored file, with what its migrations are given besides the file. */
interface Context {
  state: [roster: RosterIndex]
  roster: []
  replay: []
  libraryRoster: []
  settings: []
  duels: []
}

/**
 * Takes files from one format to the next. A kind that it leaves out has not changed.
 * A step returns a new value, since the one that it is given is backed up afterwards.
 */
type Migration = { [Kind in keyof Context]?: (stored: Stored, ...context: Context[Kind]) => Stored }

/** The first step leads from format 1 to 2, and so on. docs/formats.md says how to add one. */
export const MIGRATIONS: readonly Migration[] = [toFormat2]

const versionedSchema = z.looseObject({ format: z.int().min(1) })

/** Listing every fault of a large, hostile file would take seconds and gigabytes. */
const STOP_EARLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true }

/** The format that the game writes, and the way to it from each earlier one. */
export class SaveFormat {
  readonly version: number

  constructor(private readonly steps: readonly Migration[] = MIGRATIONS) {
    this.version = steps.length + 1
  }

  isNewer(stored: unknown): boolean {
    return (versionedSchema.safeParse(stored).data?.format ?? 0) > this.version
  }

  isOlder(stored: unknown): boolean {
    return (versionedSchema.safeParse(stored).data?.format ?? Infinity) < this.version
  }

  /** The file's value in the present format. Undefined when it is newer, or is not valid. */
  parse<Kind extends keyof Context, Value>(
    kind: Kind,
    schema: z.ZodType<Value>,
    stored: unknown,
    ...context: Context[Kind]
  ): Value | undefined {
    const file = versionedSchema.safeParse(stored).data
    if (!file || file.format > this.version) return undefined
    try {
      const upgraded = this.steps
        .slice(file.format - 1)
        .reduce<Stored>((value, step) => step[kind]?.(value, ...context) ?? value, file)
      return schema.safeParse({ ...upgraded, format: this.version }, STOP_EARLY).data
    } catch (error) {
      log.warn(`A ${kind} of format ${file.format} could not be migrated:`, error)
      return undefined
    }
  }
}

import * as z from 'zod'
import { COMMANDS, DEFAULT_KEYS } from './commands'
import {
  ANIMATION_SPEEDS,
  DEFAULT_SETTINGS,
  MOTIONS,
  TEXT_SIZES,
  THEMES,
  type Settings,
} from './settings'

/** Not a list of codes: a choice made in a version that has more languages is kept. */
export const languageChoice = z.string().max(40)
const volume = z.number().min(0).max(1)
const keyCode = z.string().min(1).max(40).nullable()
const keyPair = z.tuple([keyCode, keyCode]).readonly()

export const settingsSchema = z.object({
  music: volume,
  effects: volume,
  cries: volume,
  muted: z.boolean(),
  theme: z.enum(THEMES),
  textSize: z.literal(TEXT_SIZES),
  motion: z.enum(MOTIONS),
  animationSpeed: z.literal(ANIMATION_SPEEDS),
  language: languageChoice,
  keys: z.record(z.enum(COMMANDS), keyPair),
}) satisfies z.ZodType<Settings>

/** Stored settings, with the default for each one that is missing or impossible. */
export function salvageSettings(stored: unknown): Settings {
  const { keys, ...rest } = z.record(z.string(), z.unknown()).catch({}).parse(stored)
  const storedKeys = z.partialRecord(z.enum(COMMANDS), keyPair).catch({}).parse(keys)
  // A command that is newer than the file takes no key that the player has given to another.
  const taken = new Set(Object.values(storedKeys).flat())
  const free = Object.entries(DEFAULT_KEYS).map(([command, pair]) => [
    command,
    pair.map((key) => (taken.has(key) ? null : key)),
  ])
  return Object.entries({
    ...rest,
    keys: { ...Object.fromEntries(free), ...storedKeys },
  }).reduce<Settings>(
    (settings, [name, value]) =>
      settingsSchema.safeParse({ ...settings, [name]: value }).data ?? settings,
    DEFAULT_SETTINGS,
  )
}

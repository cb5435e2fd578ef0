import { ok, refuse, type Result } from '@game/lib/result'
import { PSEUDO } from '@shared/locales/language'
import { parseArgs } from 'node:util'

export const MAX_SEED = 2 ** 32 - 1

export interface LaunchOptions {
  readonly seed?: number
  readonly userData?: string
  readonly language?: string
  /** What to print instead of opening the game. */
  readonly print?: 'help' | 'version'
}

const BAD_SEED = `--seed takes a whole number from 0 to ${MAX_SEED}, as in --seed 7.`
const BAD_USER_DATA = '--user-data-dir takes a folder, as in --user-data-dir=my-saves.'

/** A refusal is in English, as the rest of the command line is. */
export function readLaunchOptions(
  args: string[],
  languages: string[],
): Result<LaunchOptions, string> {
  if (args.includes('--help') || args.includes('-h')) return ok({ print: 'help' })
  if (args.includes('--version') || args.includes('-v')) return ok({ print: 'version' })
  const {
    seed,
    language,
    'user-data-dir': userData,
  } = parseArgs({
    args,
    options: {
      seed: { type: 'string' },
      language: { type: 'string' },
      'user-data-dir': { type: 'string' },
    },
    // Chromium's own flags are in the same list.
    strict: false,
  }).values

  if (seed !== undefined && !isSeed(seed)) return refuse(BAD_SEED)
  if (typeof userData === 'boolean' || userData === '') return refuse(BAD_USER_DATA)
  const code = [...languages, PSEUDO].find((each) => asTag(each) === asTag(String(language)))
  if (language !== undefined && !code)
    return refuse(`--language takes one of these: ${languages.join(', ')}.`)
  return ok({
    seed: seed === undefined ? undefined : Number(seed),
    userData,
    language: code,
  })
}

const asTag = (typed: string): string => typed.toLowerCase().replace('_', '-')

const isSeed = (typed: string | boolean): boolean =>
  /^\d+$/.test(String(typed)) && Number(typed) <= MAX_SEED

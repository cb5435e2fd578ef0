import { ok, refuse, type Result } from '@game/lib/result'
import { LANGUAGE_CODES, type LanguageCode } from '@shared/locales/language'
import { parseArgs } from 'node:util'

export const MAX_SEED = 2 ** 32 - 1

export interface LaunchOptions {
  readonly seed?: number
  readonly userData?: string
  readonly language?: LanguageCode
  /** What to print instead of opening the game. */
  readonly print?: 'help' | 'version'
}

type LaunchProblem = 'bad-seed' | 'bad-user-data'

export function readLaunchOptions(args: string[]): Result<LaunchOptions, LaunchProblem> {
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

  if (seed !== undefined && !isSeed(seed)) return refuse('bad-seed')
  if (typeof userData === 'boolean' || userData === '') return refuse('bad-user-data')
  return ok({
    seed: seed === undefined ? undefined : Number(seed),
    userData,
    language: LANGUAGE_CODES.find((code) => code === language),
  })
}

const isSeed = (typed: string | boolean): boolean =>
  /^\d+$/.test(String(typed)) && Number(typed) <= MAX_SEED

import { ok, refuse, type Result } from '@game/lib/result'
import { RULE_SETS, type RuleSet } from '@game/rule-set-ids'
import { parseArgs } from 'node:util'

const PLAYERS = ['careful', 'simple'] as const
const MOST_RUNS = 100_000
const GREATEST_SEED = 2_000_000_000

export const USAGE = `Plays whole games through the real rules, and reports how they went.

Usage: npm run -s simulate -- [options]

  --rules adventure|classic   The rules to play (default: adventure)
  --player careful|simple     Who plays Adventure (default: careful)
  --runs N                    How many games (default: 200)
  --seed N                    The first game's seed; the next has N + 1 (default: 1)
  --roster FILE               Lines of Name,Type,Strength,Rarity (default: the built-in roster)
  --json                      Print JSON instead of text
  --help                      Print this`

export interface Options {
  readonly rules: RuleSet
  readonly player: (typeof PLAYERS)[number]
  readonly runs: number
  readonly seed: number
  readonly roster: string | undefined
  readonly json: boolean
  readonly help: boolean
}

class BadOption extends Error {}

/** The options, or a sentence that says what is wrong with them. */
export function readOptions(args: readonly string[]): Result<Options, string> {
  try {
    const { values } = parseArgs({
      args: [...args],
      options: {
        rules: { type: 'string', default: 'adventure' },
        player: { type: 'string', default: 'careful' },
        runs: { type: 'string', default: '200' },
        seed: { type: 'string', default: '1' },
        roster: { type: 'string' },
        json: { type: 'boolean', default: false },
        help: { type: 'boolean', short: 'h', default: false },
      },
    })
    return ok({
      rules: oneOf('--rules', values.rules, RULE_SETS),
      player: oneOf('--player', values.player, PLAYERS),
      runs: wholeNumber('--runs', values.runs, 1, MOST_RUNS),
      seed: wholeNumber('--seed', values.seed, 0, GREATEST_SEED),
      roster: values.roster,
      json: values.json,
      help: values.help,
    })
  } catch (error) {
    // `parseArgs` words its own complaints, as TypeErrors.
    if (error instanceof BadOption || error instanceof TypeError) return refuse(error.message)
    throw error
  }
}

function oneOf<Choice extends string>(flag: string, text: string, choices: readonly Choice[]) {
  const choice = choices.find((each) => each === text)
  if (!choice) throw new BadOption(`${flag} must be ${choices.join(' or ')}, not "${text}".`)
  return choice
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const number = /^\d+$/.test(text) ? Number(text) : NaN
  if (number >= least && number <= most) return number
  throw new BadOption(`${flag} must be a whole number from ${least} to ${most}, not "${text}".`)
}

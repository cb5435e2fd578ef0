import { MOVE_KINDS, type MoveKind } from '@game/duel/moves'
import { LEVELS, type Level } from '@game/duel/players'
import { TWIST_IDS, type TwistId } from '@game/duel/twists/twists'
import { TOP_TIER } from '@game/gauntlet/ids'
import { ok, refuse, type Result } from '@game/lib/result'
import { RULE_SETS, type RuleSet } from '@game/rule-set-ids'
import { parseArgs } from 'node:util'

const PLAYERS = ['careful', 'simple'] as const
const DUELLISTS = ['random', ...LEVELS] as const
const TEAMS = ['equal', 'random'] as const
const SHOWS = ['turns', 'opponent'] as const
const DUEL_FLAGS = ['against', 'teams', 'shows', 'without', 'twist'] as const
const GAUNTLET_FLAGS = ['tier', 'charm-runs'] as const
const MOST_RUNS = 100_000
/** Each of these seeds is played about 35 times, and only the careful player has a target. */
const CHARM_RUNS = { careful: 200, others: 20 }
const GREATEST_SEED = 2_000_000_000

export const USAGE = `Plays whole games through the real rules, and reports how they went.

Usage: npm run -s simulate -- [options]

  --rules adventure|classic   The rules to play (default: adventure)
  --player careful|simple     Who plays Adventure (default: careful)
  --runs N                    How many games (default: 200)
  --seed N                    The first game's seed; the next has N + 1 (default: 1)
  --roster FILE               Lines of Name,Type,Strength,Rarity (default: the built-in roster)
  --json                      Print JSON instead of text
  --help                      Print this

With --rules duel, a run is two duels, one from each seat:

  --player NAME               random, greedy, careful or search (default: careful)
  --against NAME              The opponent, of the same four (default: greedy)
  --teams equal|random        One team for both, or one each (default: equal)
  --shows turns|opponent      Who shows a move for the other to answer (default: turns)
  --without MOVE              Deny the player strike, signature, trick, guard or swap
  --twist ID                  Give the opponent a guardian's rule or a charm, such as tide

With --rules gauntlet:

  --player NAME               greedy, careful or search (default: careful)
  --tier N                    From 1 to ${TOP_TIER} (default: 1)
  --charm-runs N              How many of the seeds are played again with and without each
                              charm (default: ${CHARM_RUNS.careful} for careful, or else ${CHARM_RUNS.others})`

export type Duellist = (typeof DUELLISTS)[number]

export interface DuelOptions {
  readonly rules: 'duel'
  readonly player: Duellist
  readonly against: Duellist
  readonly teams: (typeof TEAMS)[number]
  readonly shows: (typeof SHOWS)[number]
  readonly without: MoveKind | null
  readonly twist: TwistId | null
}

export interface GauntletOptions {
  readonly rules: 'gauntlet'
  readonly player: Level
  readonly tier: number
  readonly charmRuns: number
}

export interface TrainerOptions {
  readonly rules: RuleSet
  readonly player: (typeof PLAYERS)[number]
}

export type Options = (TrainerOptions | DuelOptions | GauntletOptions) & {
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
        against: { type: 'string' },
        teams: { type: 'string' },
        shows: { type: 'string' },
        without: { type: 'string' },
        twist: { type: 'string' },
        tier: { type: 'string' },
        'charm-runs': { type: 'string' },
        runs: { type: 'string', default: '200' },
        seed: { type: 'string', default: '1' },
        roster: { type: 'string' },
        json: { type: 'boolean', default: false },
        help: { type: 'boolean', short: 'h', default: false },
      },
    })
    const rules = oneOf('--rules', values.rules, [...RULE_SETS, 'duel', 'gauntlet'])
    return ok({
      ...optionsFor(rules, values),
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

type Flags = { player: string } & Partial<
  Record<(typeof DUEL_FLAGS | typeof GAUNTLET_FLAGS)[number], string>
>

function optionsFor(rules: Options['rules'], flags: Flags) {
  for (const [owner, owned] of Object.entries({ duel: DUEL_FLAGS, gauntlet: GAUNTLET_FLAGS })) {
    const stray = rules !== owner && owned.find((flag) => flags[flag] !== undefined)
    if (stray) throw new BadOption(`--${stray} needs --rules ${owner}.`)
  }
  if (rules === 'duel') return duelOptions(flags)
  return rules === 'gauntlet' ? gauntletOptions(flags) : trainerOptions(rules, flags)
}

function gauntletOptions(flags: Flags): GauntletOptions {
  const {
    player,
    tier = '1',
    'charm-runs': charmRuns = String(CHARM_RUNS[player === 'careful' ? 'careful' : 'others']),
  } = flags
  return {
    rules: 'gauntlet',
    player: oneOf('--player', player, LEVELS),
    tier: wholeNumber('--tier', tier, 1, TOP_TIER),
    charmRuns: wholeNumber('--charm-runs', charmRuns, 0, MOST_RUNS),
  }
}

function trainerOptions(rules: RuleSet, flags: Flags): TrainerOptions {
  return { rules, player: oneOf('--player', flags.player, PLAYERS) }
}

function duelOptions(flags: Flags): DuelOptions {
  const { player, against = 'greedy', teams = 'equal', shows = 'turns', without, twist } = flags
  return {
    rules: 'duel',
    player: oneOf('--player', player, DUELLISTS),
    against: oneOf('--against', against, DUELLISTS),
    teams: oneOf('--teams', teams, TEAMS),
    shows: oneOf('--shows', shows, SHOWS),
    without: without === undefined ? null : oneOf('--without', without, MOVE_KINDS),
    twist: twist === undefined ? null : oneOf('--twist', twist, TWIST_IDS),
  }
}

function oneOf<Choice extends string>(flag: string, text: string, choices: readonly Choice[]) {
  const choice = choices.find((each) => each === text)
  if (choice) return choice
  const list = `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`
  throw new BadOption(`${flag} must be ${list}, not "${text}".`)
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const number = /^\d+$/.test(text) ? Number(text) : NaN
  if (number >= least && number <= most) return number
  throw new BadOption(`${flag} must be a whole number from ${least} to ${most}, not "${text}".`)
}

import { DIFFICULTIES, type Difficulty } from '@game/arcade/rules'
import { snakepong } from '@game/arcade/snakepong/snakepong'
import type { PointCause } from '@game/arcade/snakepong/state'
import { openDice, seedRandom } from '@game/lib/random'
import { createBot, type Skill } from './snakepong-bot'

const MATCHES = Number(process.argv[2] ?? 200)

const PLAYERS: Record<string, Skill> = {
  typical: { reactionSeconds: 0.25, aimError: 2, lateTurns: 0.3 },
  novice: { reactionSeconds: 0.375, aimError: 2.5, lateTurns: 0.35 },
  practised: { reactionSeconds: 0.25, aimError: 1, lateTurns: 0.15 },
}

interface Match {
  readonly won: boolean
  readonly minutes: number
  readonly longestRally: number
  readonly causes: readonly PointCause[]
}

function playMatch(skill: Skill, difficulty: Difficulty, seed: number): Match {
  const bot = createBot(skill, openDice(seedRandom(-seed)))
  const causes: PointCause[] = []
  let state = snakepong.start({ seed, difficulty, twoPlayers: false })
  let steps = 0
  for (; !snakepong.standing(state).ending; steps++) {
    const next = snakepong.step(state, bot(state))
    state = next.state
    for (const event of next.events) if (event.type === 'point') causes.push(event.cause)
  }
  return {
    won: snakepong.standing(state).ending === 'won',
    minutes: steps / snakepong.stepsPerSecond / 60,
    longestRally: state.longestRally,
    causes,
  }
}

const percentage = <T>(items: readonly T[], counts: (item: T) => boolean): string =>
  `${Math.round((100 * items.filter(counts).length) / items.length)}%`

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN

function summarise(matches: readonly Match[]): Record<string, string | number> {
  const minutes = matches.map((match) => match.minutes)
  const rallies = matches.map((match) => match.longestRally)
  const conceded = matches
    .flatMap(({ causes }) => causes)
    .filter((cause) => cause !== 'past-paddle')
  return {
    won: percentage(matches, ({ won }) => won),
    'minutes 5/50/95%': [0.05, 0.5, 0.95].map((at) => quantile(minutes, at).toFixed(1)).join(' / '),
    '1.5 to 7 min': percentage(minutes, (length) => length >= 1.5 && length <= 7),
    'longest rally': quantile(rallies, 0.5),
    'lost by crash': percentage(conceded, (cause) => cause.startsWith('hit-')),
    'lost by trap': percentage(conceded, (cause) => cause === 'trapped-ball'),
  }
}

if (!Number.isInteger(MATCHES) || MATCHES < 1) {
  throw new RangeError('The number of matches must be a whole number above 0.')
}
const rows = Object.entries(PLAYERS).flatMap(([player, skill]) =>
  DIFFICULTIES.map((difficulty) => {
    const seeds = Array.from({ length: MATCHES }, (_, index) => index + 1)
    const matches = seeds.map((seed) => playMatch(skill, difficulty, seed))
    return [`${player}, ${difficulty}`, summarise(matches)]
  }),
)
console.log(`Snakepong: ${MATCHES} matches a row`)
console.table(Object.fromEntries(rows))

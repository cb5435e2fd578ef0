import type { Dice } from '../../lib/random'
import type { Difficulty } from '../rules'
import { STEPS_PER_SECOND, WIDTH } from './board'
import { CYCLE_STEPS } from './lanes'
import type { Lane, Mover, VehicleKind } from './state'

/** Clearing this level wins, which also bounds the length of a run. */
export const LAST_LEVEL = 20
/** After this level the lanes only get faster. */
const FULLEST_LEVEL = 10

type Feature = 'fly' | 'divers' | 'crocodiles' | 'snake'

interface Tuning {
  /** Multiplies every lane's speed on level 1. */
  readonly pace: number
  readonly pacePerLevel: number
  /** From 0 to 1, on level 1 and on the fullest: closer traffic, shorter and fewer floats. */
  readonly pressure: readonly [first: number, fullest: number]
  readonly firstLevelWith: Readonly<Record<Feature, number>>
}

const TUNINGS: Record<Difficulty, Tuning> = {
  easy: {
    pace: 0.8,
    pacePerLevel: 0.07,
    pressure: [0, 0.6],
    firstLevelWith: { fly: 1, divers: 3, crocodiles: 4, snake: 5 },
  },
  medium: {
    pace: 1.1,
    pacePerLevel: 0.1,
    pressure: [0.3, 0.85],
    firstLevelWith: { fly: 2, divers: 2, crocodiles: 3, snake: 4 },
  },
  hard: {
    pace: 1.55,
    pacePerLevel: 0.105,
    pressure: [0.6, 1],
    firstLevelWith: { fly: 2, divers: 1, crocodiles: 2, snake: 3 },
  },
}

export const VEHICLE_LENGTHS: Readonly<Record<VehicleKind, number>> = {
  car: 1.375,
  tractor: 1.25,
  racer: 1.5,
  van: 1.75,
  bus: 2.75,
  lorry: 3,
}
const SNAKE_LENGTH = 2
const CROCODILE_LENGTH = 4
export const LOG_LENGTHS = { shortest: 2, longest: 7 } as const

/** Speeds are in cells a second at a pace of 1; gaps and lengths are before any pressure. */
const ROAD: readonly { speed: number; gap: number; kinds: readonly VehicleKind[] }[] = [
  { speed: -1.5, gap: 5.5, kinds: ['car', 'car', 'van'] },
  { speed: 1.1, gap: 5, kinds: ['tractor'] },
  { speed: -1.9, gap: 6.5, kinds: ['car', 'van', 'bus'] },
  { speed: 3, gap: 11, kinds: ['racer'] },
  { speed: -1.4, gap: 6, kinds: ['lorry', 'lorry', 'bus'] },
]
const RIVER = [
  { speed: -1.4, gap: 1.75, kind: 'turtles', length: 4 },
  { speed: 1, gap: 2, kind: 'log', length: 4 },
  { speed: 1.9, gap: 2.5, kind: 'log', length: 6 },
  { speed: -1.5, gap: 1.75, kind: 'turtles', length: 3 },
  { speed: 1.3, gap: 2, kind: 'log', length: 5 },
] as const
const SNAKE_SPEED = 0.9

export function hasFeature(difficulty: Difficulty, level: number, feature: Feature): boolean {
  return level >= TUNINGS[difficulty].firstLevelWith[feature]
}

const roundTo = (value: number, parts: number): number => Math.round(value * parts) / parts

/** Lays movers end to end until none can be seen at both edges of the field at once. */
function layLane(
  dice: Dice,
  cellsPerSecond: number,
  gap: number,
  moverAt: (index: number) => Omit<Mover, 'start'>,
): Lane {
  const offset = dice.integer(0, WIDTH)
  const movers: Mover[] = []
  let loop = 0
  while (loop < WIDTH + LOG_LENGTHS.longest + 2) {
    const mover = moverAt(movers.length)
    movers.push({ ...mover, start: offset + loop })
    loop += mover.length + roundTo(gap * (0.75 + dice.fraction() / 2), 8)
  }
  return { speed: roundTo(cellsPerSecond / STEPS_PER_SECOND, 4096), loop, movers }
}

/** The lanes of a level, by row. */
export function layLanes(difficulty: Difficulty, level: number, dice: Dice): (Lane | null)[] {
  const tuning = TUNINGS[difficulty]
  const pace = tuning.pace + tuning.pacePerLevel * (level - 1)
  const [first, fullest] = tuning.pressure
  const pressure = first + (fullest - first) * Math.min(1, (level - 1) / (FULLEST_LEVEL - 1))
  const has = (feature: Feature): boolean => hasFeature(difficulty, level, feature)
  const cycling = (): Pick<Mover, 'cycleStart'> => ({
    cycleStart: dice.integer(0, CYCLE_STEPS - 1),
  })

  const road = ROAD.map(({ speed, gap, kinds }) =>
    layLane(dice, speed * pace, gap * (1 - 0.3 * pressure), () => {
      const kind = kinds[dice.integer(0, kinds.length - 1)] ?? 'car'
      return { kind, length: VEHICLE_LENGTHS[kind] }
    }),
  )
  const snake = { kind: 'snake', length: SNAKE_LENGTH } as const
  const bank = has('snake') ? layLane(dice, SNAKE_SPEED * pace, WIDTH * 0.8, () => snake) : null
  const river = RIVER.map(({ speed, gap, kind, length: longest }) =>
    layLane(dice, speed * pace, gap * (1 + 0.4 * pressure), (index) => {
      const length = Math.round(longest * (1 - 0.3 * pressure) + dice.fraction() - 0.5)
      const isSpecial = index % 3 === 1
      if (isSpecial && kind === 'turtles' && has('divers')) return { kind, length, ...cycling() }
      if (isSpecial && longest > CROCODILE_LENGTH && has('crocodiles')) {
        return { kind: 'crocodile', length: CROCODILE_LENGTH, ...cycling() }
      }
      return { kind, length }
    }),
  )
  return [null, ...road, bank, ...river, null]
}

import { isStandardType, type Monster, type StandardType } from '@game/roster/monster'
import { designFor } from '@renderer/art/creatures/casting'

/** How a monster gets about. All are slower than the trainer. */
export interface Nature {
  readonly gait: 'hop' | 'waddle' | 'float'
  /** Units a second. */
  readonly speed: number
  /** The shortest and the longest pause, in seconds. */
  readonly rest: readonly [number, number]
  readonly naps?: true
  readonly swims?: true
}

const AMBLES: Nature = { gait: 'hop', speed: 62, rest: [1, 3.5] }
const SCURRIES: Nature = { gait: 'waddle', speed: 95, rest: [0.6, 2.4] }
const SWAYS: Nature = { gait: 'waddle', speed: 42, rest: [2, 5] }
const BOUNDS: Nature = { gait: 'hop', speed: 115, rest: [0.8, 2.6] }
const DARTS: Nature = { gait: 'hop', speed: 215, rest: [0.7, 2] }
const DRIFTS: Nature = { gait: 'float', speed: 46, rest: [0, 0.8] }
const PLODS: Nature = { gait: 'waddle', speed: 28, rest: [4, 9], naps: true }
const PADDLES: Nature = { gait: 'waddle', speed: 58, rest: [1, 3], swims: true }

const BY_TYPE: Record<StandardType, Nature> = {
  Bug: SCURRIES,
  Dragon: DRIFTS,
  Electric: DARTS,
  Fairy: DRIFTS,
  Fighting: BOUNDS,
  Fire: BOUNDS,
  Ghost: DRIFTS,
  Grass: SWAYS,
  Ground: PLODS,
  Ice: SWAYS,
  Normal: AMBLES,
  Poison: SWAYS,
  Psychic: DRIFTS,
  Rock: PLODS,
  Water: PADDLES,
}

export function natureOf(monster: Monster): Nature {
  const nature = isStandardType(monster.type) ? BY_TYPE[monster.type] : AMBLES
  return designFor(monster).wings && nature !== PADDLES && nature !== DARTS ? DRIFTS : nature
}

import { COURT } from '@game/arcade/snakepong/court'
import type { Vector } from '@game/arcade/snakepong/geometry'
import type { Side } from '@game/arcade/snakepong/state'

/** One unit is one cell of the court. Whatever moves is placed from the court's top left corner. */
export const FIELD = { width: 38, height: 21.375 } as const
export const COURT_CORNER: Vector = { x: 4.85, y: 4.7 }

/** The pictures are drawn at this many SVG units to a cell. */
export const ART_SCALE = 50

/** The sand behind each end of the court, out to the back of its net. */
export const LANES: Record<Side, { readonly left: number; readonly right: number }> = {
  paddle: { left: -4.2, right: 0 },
  player: { left: COURT.width, right: COURT.width + 2.5 },
}

export const TEAM_COLOURS: Record<Side, string> = { player: '#a583f7', paddle: '#ff9447' }

/** The flower that opens for a side's point, counted from 0. */
export function flowerSpot(side: Side, index: number): Vector {
  const fromMiddle = 7.6 - index * 1.45
  return {
    x: COURT.width / 2 + (side === 'player' ? fromMiddle : -fromMiddle),
    y: COURT.height + 0.92,
  }
}

import type { Point } from '../scenery/kit/svg'

/** The size of the trail's map, in its own units. */
export const MAP = { width: 1600, height: 560 } as const

/** A path from one stop to the next. */
export type Way = readonly [from: Point, to: Point]

/** It leaves and arrives level, so that a fork reads as one. */
export function wayPath([[fromX, fromY], [toX, toY]]: Way): string {
  const middle = (fromX + toX) / 2
  return `M${fromX} ${fromY}C${middle} ${fromY} ${middle} ${toY} ${toX} ${toY}`
}

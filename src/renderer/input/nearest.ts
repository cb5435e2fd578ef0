import type { Direction } from '@shared/commands'

type Box = Pick<DOMRect, 'top' | 'bottom' | 'left' | 'right'>

/** How much further a step to the side counts than a step ahead. */
const SIDEWAYS_COST = 4

/** A box as seen when facing a direction: from near to far, and from side to side. */
function facing({ top, bottom, left, right }: Box, direction: Direction) {
  const across = direction === 'up' || direction === 'down' ? [left, right] : [top, bottom]
  const along = {
    up: [-bottom, -top],
    down: [top, bottom],
    left: [-right, -left],
    right: [left, right],
  }[direction]
  const [near = 0, far = 0, start = 0, end = 0] = [...along, ...across]
  return { near, far, start, end }
}

/** The cost of moving from one box to another; Infinity when it doesn't lie that way. */
export function stepCost(fromBox: Box, toBox: Box, direction: Direction): number {
  const from = facing(fromBox, direction)
  const to = facing(toBox, direction)
  if (to.near < (from.near + from.far) / 2 || to.far <= from.far) return Infinity
  const ahead = Math.max(to.near - from.far, 0)
  const aside = Math.max(to.start - from.end, from.start - to.end, 0)
  const misaligned = Math.abs(to.start - from.start)
  return ahead + aside * SIDEWAYS_COST + misaligned / 100
}

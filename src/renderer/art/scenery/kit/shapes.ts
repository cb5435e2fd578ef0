import { chance } from './scatter'
import { each, repeat, type Point } from './svg'

export const FULL_FRAME = 'M0 0H1600V1000H0Z'

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 1`
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0Z`
}

/** A box with soft corners. */
export function slab(x: number, y: number, width: number, height: number, corner = 6): string {
  const across = width - 2 * corner
  const down = height - 2 * corner
  return (
    `M${x + corner} ${y}h${across}q${corner} 0 ${corner} ${corner}v${down}` +
    `q0 ${corner} ${-corner} ${corner}h${-across}q${-corner} 0 ${-corner} ${-corner}` +
    `v${-down}q0 ${-corner} ${corner} ${-corner}Z`
  )
}

/** Shapes are repeated thousands of times before they are merged, so their numbers are kept short. */
function tenths(value: number): number {
  return Math.round(value * 10) / 10
}

function onOval(x: number, y: number, radiusX: number, radiusY: number, turns: number): Point {
  const angle = turns * 2 * Math.PI
  return [tenths(x + Math.sin(angle) * radiusX), tenths(y - Math.cos(angle) * radiusY)]
}

/** An oval edged with uneven bumps: foliage, smoke, wool. */
export function scalloped(
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  bumps = 11,
): string {
  const between = chance(`${radiusX} by ${radiusY}`)
  const start = onOval(x, y, radiusX, radiusY, 0)
  let previous = start
  const arcs = repeat(bumps, (index) => {
    const reach = between(0.92, 1.06)
    const turns = (index + 1 + between(-0.22, 0.22)) / bumps
    const next = index === bumps - 1 ? start : onOval(x, y, radiusX * reach, radiusY * reach, turns)
    const radius = tenths(Math.hypot(next[0] - previous[0], next[1] - previous[1]) * 0.6)
    previous = next
    return `A${radius} ${radius} 0 0 1 ${next.join(' ')}`
  })
  return `M${start.join(' ')}${arcs}Z`
}

export function star(x: number, y: number, radius: number, points = 5, waist = 0.5): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const reach = index % 2 === 0 ? radius : radius * waist
    return onOval(x, y, reach, reach, index / (points * 2)).join(' ')
  })
  return `M${corners.join('L')}Z`
}

/** A four-pointed twinkle with hollow sides. */
export function twinkle(x: number, y: number, radius: number): string {
  const sides = each([1, 2, 3, 4], (quarter) => {
    const pinch = onOval(x, y, radius * 0.2, radius * 0.2, (quarter - 0.5) / 4)
    return `Q${pinch.join(' ')} ${onOval(x, y, radius, radius, quarter / 4).join(' ')}`
  })
  return `M${x} ${y - radius}${sides}Z`
}

/** A blade of grass rooted at (x, y), whose tip leans `lean` to the right. Its foot is left open. */
export function blade(x: number, y: number, height: number, lean: number, width: number): string {
  const up = [x - width * 0.8, y - height * 0.68, x + lean, y - height]
  const down = [x + width * 0.7 + lean * 0.15, y - height * 0.58, x + width / 2, y]
  return `M${tenths(x - width / 2)} ${y}Q${[...up, ...down].map(tenths).join(' ')}`
}

/** A pointed leaf that grows straight up from the origin. */
export function leafShape(length: number, width: number): string {
  return (
    `M0 0C${-width} ${-length * 0.2} ${-width * 0.6} ${-length * 0.75} 0 ${-length}` +
    `C${width * 0.6} ${-length * 0.75} ${width} ${-length * 0.2} 0 0Z`
  )
}

/** A cord that hangs between two points: its path, and the point part-way along it. */
export function slackCord(from: Point, to: Point, sag: number) {
  const [middleX, middleY] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]
  return {
    path: `M${from.join(' ')}Q${middleX} ${middleY + 2 * sag} ${to.join(' ')}`,
    at: (along: number): Point => [
      from[0] + (to[0] - from[0]) * along,
      from[1] + (to[1] - from[1]) * along + 4 * sag * along * (1 - along),
    ],
  }
}

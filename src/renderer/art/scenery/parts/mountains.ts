import { downwards, fill } from '../kit/brush'
import { PAINT } from '../kit/colour'
import { chance } from '../kit/scatter'
import { clipped, each, place, repeat, type Point } from '../kit/svg'

const ROCK = '#8f9fdc'
const ROCK_SHADOW = '#4f58b8'
const MIST = '#cfe9f2'

/** A peak 270 tall standing on the origin, with its own shoulders, ridge and snowline. */
function peak(seed: string): string {
  const between = chance(seed)
  const flank = (side: number): Point[] => {
    const [shoulder, height] = [between(80, 140), between(140, 190)]
    return [
      [side * between(34, 48), -between(220, 232)],
      [side * (shoulder - 14), -height],
      [side * (shoulder + 16), -height - between(-4, 22)],
      [side * (shoulder + 80), -between(84, 108)],
      [side * (shoulder + 112), -between(70, 84)],
      [side * 370, 0],
    ]
  }
  const [left, right] = [flank(-1), flank(1)]
  const outline = `M${left.toReversed().join(' ')} -10,-266Q0-276 10-266L${right.join(' ')}V30H-370Z`
  const snowline = repeat(
    9,
    (step) => `L${step * 24 - 96} ${step % 2 ? -between(126, 160) : -between(166, 186)}`,
  )
  const ridge = ([x, y]: Point, steps: number): string =>
    `M${x} ${y}${repeat(steps, (step) => `l${step % 2 ? between(22, 44) : -between(6, 20)} ${between(36, 50)}`)}`
  return clipped(
    outline,
    fill(outline, ROCK),
    fill(`M-100-300${snowline}V-300Z`, PAINT.white),
    fill(`${ridge([2, -276], 7)}H380V-280Z`, ROCK_SHADOW, 0.3),
    each(left.slice(2, 5), (crag) => fill(`${ridge(crag, 3)}l26-62Z`, ROCK_SHADOW, 0.16)),
    each(right.slice(1, 4), (crag) => fill(`${ridge(crag, 3)}l-34-52Z`, PAINT.white, 0.14)),
    fill('M-380-140H380V31H-380Z', downwards([0, MIST, 0], [0.85, MIST, 0.85])),
  )
}

/** Snowy peaks whose feet are lost in mist. */
export function mountains(...peaks: (readonly [...Point, scale: number])[]): string {
  return each(peaks, ([x, y, scale]) => place(x, y, peak(`peak at ${x}`), { scale }))
}

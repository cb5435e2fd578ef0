import { openDice, seedRandom } from '@game/lib/random'
import { hashText } from '../../../../game/lib/hash'

export type Area = readonly [left: number, top: number, right: number, bottom: number]
type Between = (min: number, max: number) => number

interface Spot {
  x: number
  y: number
  /** 0 at the back of the area and 1 at its front. */
  nearness: number
  index: number
  between: Between
}

/** A source of numbers that is the same every time for the same `seed`. */
export function chance(seed: string): Between {
  const dice = openDice(seedRandom(hashText(seed)))
  return (min, max) => min + dice.fraction() * (max - min)
}

/** Draws at `count` stable spots, spread evenly across `area`, from the back to the front. */
export function scatter(count: number, area: Area, draw: (spot: Spot) => string): string {
  const [left, top, right, bottom] = area
  const between = chance(`${count} in ${area.join()}`)
  return Array.from({ length: count }, (_, index) => {
    const nearness = between(0, 1)
    const x = Math.round(left + ((index + between(0, 1)) / count) * (right - left))
    return { x, y: Math.round(top + nearness * (bottom - top)), nearness, index, between }
  })
    .sort((a, b) => a.y - b.y)
    .map(draw)
    .join('')
}

import { fill, line, solid } from '../kit/brush'
import { mix, shade, tint } from '../kit/colour'
import { chance, scatter, type Area } from '../kit/scatter'
import { oval, slab } from '../kit/shapes'
import { layers, place, repeat } from '../kit/svg'

function grain(count: number, area: Area, colour: string): string {
  return scatter(count, area, ({ x, y, index, between }) => {
    const length = between(40, 130)
    const streak = `M${x} ${y}q${length / 2} ${between(-4, 4)} ${length} 0`
    return line(
      index % 7 === 3 ? oval(x, y, 15, 4) + `M${x + 15} ${y}h${length}` : streak,
      2.5,
      index % 3 ? shade(colour, 0.8) : tint(colour),
      0.8,
    )
  })
}

/** A beam that runs `length` to the right of the origin. */
export function beam(length: number, thickness: number, colour: string): string {
  const detail = grain(
    Math.ceil((length * thickness) / 4200),
    [0, thickness * 0.25, length - 40, thickness * 0.7],
    colour,
  )
  return solid(slab(0, 0, length, thickness), colour, { depth: thickness * 0.22, detail })
}

/** Level boards that fill `area`, each a slightly different tone. */
export function boards(area: Area, count: number, colour: string): string {
  const [left, top, right, bottom] = area
  const height = (bottom - top) / count
  const between = chance(colour)
  const planks = repeat(count, (index) => {
    const joint = between(0.1, 0.9) * (right - left)
    const plank = layers(
      fill(
        `M0 0H${right - left}v${height + 1}H0Z`,
        mix(shade(colour, 0.4), tint(colour, 0.5), between(0, 1)),
      ),
      line(`M0 5H${right - left}`, 4, tint(colour), 0.7),
      line(`M0 0H${right - left}M${joint} 0v${height}`, 4, shade(colour, 2)),
      fill(oval(joint - 14, height / 2, 3) + oval(joint + 14, height / 2, 3), shade(colour, 2)),
    )
    return place(left, top + index * height, plank)
  })
  return (
    fill(`M${left} ${top}H${right}V${bottom}H${left}Z`, colour) +
    planks +
    grain(
      Math.ceil(((right - left) * (bottom - top)) / 9000),
      [left, top + 8, right - 40, bottom - 8],
      colour,
    )
  )
}

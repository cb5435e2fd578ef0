import { COURT } from '@game/arcade/snakepong/court'
import type { Side } from '@game/arcade/snakepong/state'
import { fill, inked, line, outwards, rod, solid } from '@renderer/art/scenery/kit/brush'
import { graded, PAINT, shade, tint, type Daylight } from '@renderer/art/scenery/kit/colour'
import { scatter } from '@renderer/art/scenery/kit/scatter'
import { oval, slab } from '@renderer/art/scenery/kit/shapes'
import { clipped, cycle, each, faded, layers, place, repeat } from '@renderer/art/scenery/kit/svg'
import { turf } from '@renderer/art/scenery/parts/grass'
import { INK } from '@renderer/art/type-colours'
import { ART_SCALE as CELL, LANES, TEAM_COLOURS } from '../layout'

const WIDTH = COURT.width * CELL
const HEIGHT = COURT.height * CELL
const LEFT = LANES.paddle.left * CELL
const RIGHT = LANES.player.right * CELL
const LAWN = { day: '#93d65f', night: '#35937f' } as const
const NET_DEPTH = 44

/** Mown in squares of one cell, which help the player to line up a turn. */
function lawn(green: string): string {
  const columns = repeat(COURT.width / 2, (index) => slab(index * 2 * CELL, 0, CELL, HEIGHT, 0))
  const rows = repeat(Math.ceil(COURT.height / 2), (index) =>
    slab(0, index * 2 * CELL, WIDTH, CELL, 0),
  )
  const [x, y] = [WIDTH / 2, HEIGHT / 2]
  const chalk = `M${x} 0V${y - 125}m0 250V${HEIGHT}${oval(x, y, 125)}`
  const boxes = `M0 ${y - 225}a225 225 0 0 1 0 450M${WIDTH} ${y - 225}a225 225 0 0 0 0 450`
  return layers(
    fill(slab(0, 0, WIDTH, HEIGHT, 0), green),
    fill(columns, shade(green), 0.2),
    fill(rows, tint(green), 0.28),
    faded(0.5, turf(120, [20, 40, WIDTH - 20, HEIGHT - 10], green)),
    fill(
      slab(0, 0, WIDTH, HEIGHT, 0),
      outwards([0, tint(green), 0.4], [0.6, green, 0], [1, shade(green, 1.4), 0.3]),
    ),
    line(chalk + boxes, 7, PAINT.white, 0.55),
    fill(oval(x, y, 12), PAINT.white, 0.55),
  )
}

function sand(): string {
  const grains = scatter(520, [LEFT, 8, RIGHT, HEIGHT - 8], ({ x, y, index, between }) =>
    x > 0 && x < WIDTH
      ? ''
      : fill(oval(x, y, between(2, 6), 2.4), index % 3 ? shade(PAINT.earth, 0.7) : PAINT.cream),
  )
  return fill(slab(LEFT, 0, RIGHT - LEFT, HEIGHT, 0), PAINT.earth) + grains
}

/** Stones that stop the snake, and are low enough for the ball to hop. */
function kerb(x: number): string {
  const stones = [
    PAINT.stone,
    tint(PAINT.stone),
    PAINT.stone,
    '#c9bfc4',
    tint(PAINT.stone),
  ] as const
  return repeat(20, (index) => {
    const pebble = slab(-9, -18, 18, 36, 9)
    // A soft outline keeps the stones from competing with the plank that slides over them.
    const stone =
      solid(pebble, cycle(stones, index), { outline: 0, depth: 5 }) +
      line(pebble, 3, shade(PAINT.stone, 2.6))
    return place(x, (index + 0.5) * (HEIGHT / 20), stone, { turn: ((index * 7) % 5) * 2 - 4 })
  })
}

/** Its back is on the origin and it opens to the right. */
function net(side: Side): string {
  const colour = TEAM_COLOURS[side]
  const bay = HEIGHT / 5
  const cloth = `M0 0H${NET_DEPTH}${repeat(5, () => `q-14 ${bay / 2} 0 ${bay}`)}H0Z`
  const mesh = repeat(38, (index) => `M0 ${index * 22 - 66}l60 60m0-60l-60 60`)
  const post = solid(oval(0, 0, 13), colour, { outline: 4, depth: 5 })
  return layers(
    place(9, 0, fill(cloth, INK, 0.13)),
    clipped(cloth, fill(cloth, shade(colour), 0.75), line(mesh, 3, PAINT.cream)),
    rod(`M${NET_DEPTH} 0${repeat(5, () => `q-14 ${bay / 2} 0 ${bay}`)}`, 5, PAINT.cream, 3),
    rod(`M0 0V${HEIGHT}`, 16, colour),
    repeat(4, (index) => place(NET_DEPTH, (index + 1) * bay, post)),
  )
}

/** A row of logs whose upper edge is at `top`. */
function rail(top: number): string {
  const length = (RIGHT - LEFT + 28) / 8
  const grain = line(
    `M26 11h${length * 0.26}m30 5h${length * 0.2}m22-7h${length * 0.17}`,
    2.5,
    shade(PAINT.wood, 1.4),
  )
  const log = solid(slab(0, 0, length, 26, 12), PAINT.wood, { depth: 7, detail: grain })
  const lashing = each([-6, 6, 0], (x) => inked(slab(x - 4, -3, 8, 32, 4), PAINT.cream, 3))
  return layers(
    fill(slab(LEFT - 10, top + 12, RIGHT - LEFT + 20, 28), INK, 0.16),
    repeat(8, (index) => place(LEFT - 14 + index * length, top, log)),
    repeat(7, (index) => place(LEFT - 14 + (index + 1) * length, top, lashing)),
  )
}

/** By night the court is under warm lamps, and so stays brighter than the garden. */
export const floodlit = (daylight: Daylight, ...art: string[]): string =>
  daylight === 'day' ? art.join('') : graded(art.join(''), [0.76, 0.66, 0.66], [0.04, 0.03, 0.14])

/** The lawn with its walls and goals. The origin is the lawn's top left corner. */
export function court(daylight: Daylight): string {
  const ground = floodlit(daylight, sand()) + lawn(LAWN[daylight])
  return (
    ground +
    floodlit(
      daylight,
      fill(slab(0, 0, 9, HEIGHT, 0), INK, 0.13),
      kerb(-10),
      kerb(WIDTH + 10),
      place(LEFT, 0, net('paddle')),
      place(RIGHT, 0, net('player'), { mirrored: true }),
      rail(-28),
      rail(HEIGHT + 2),
    )
  )
}

import { downwards, fill, glow, inked, line, rod, solid } from '@renderer/art/scenery/kit/brush'
import {
  atNight,
  hazy,
  lit,
  luminous,
  PAINT,
  shade,
  type Daylight,
} from '@renderer/art/scenery/kit/colour'
import { oval, slab, slackCord } from '@renderer/art/scenery/kit/shapes'
import { cycle, each, layers, place, repeat, svgDocument } from '@renderer/art/scenery/kit/svg'
import { toadstools, wildFlowers } from '@renderer/art/scenery/parts/flowers'
import { bush, leafFan } from '@renderer/art/scenery/parts/foliage'
import { roundTree } from '@renderer/art/scenery/parts/trees'
import { grassBank, turf, tussock } from '@renderer/art/scenery/parts/grass'
import { cloud, clouds, fireflies, moon, stars } from '@renderer/art/scenery/parts/sky'
import { ART_SCALE, COURT_CORNER, FIELD, TEAM_COLOURS } from '../layout'
import { court, floodlit } from './court'

const WIDTH = FIELD.width * ART_SCALE
const HEIGHT = FIELD.height * ART_SCALE
const HORIZON = 150
const SKY = { day: ['#6cc3f5', '#d8f4f2'], night: ['#1f2060', '#5b58ab'] } as const

const POLES = [40, 404, 768, 1132, 1496, 1860] as const
const CORDS = POLES.slice(1).map((x, index) => slackCord([cycle(POLES, index), 26], [x, 26], 26))

function sky(daylight: Daylight): string {
  const [high, low] = SKY[daylight]
  return layers(
    fill(slab(0, 0, WIDTH, HORIZON, 0), downwards([0, high], [0.8, low])),
    atNight(daylight, stars(70, [0, 0, WIDTH, 100]), moon(1330, 22, 17)),
    clouds(cloud(daylight), [260, 84, 0.5], [930, 70, 0.42], [1640, 88, 0.55]),
  )
}

function hedgerow(): string {
  const trees = each([120, 560, 690, 1090, 1420, 1770], (x, index) =>
    place(x, 170, roundTree(index % 2 ? PAINT.pine : PAINT.leaf), {
      scale: 0.44 + (index % 3) * 0.04,
    }),
  )
  const bushes = [
    bush(PAINT.pine, 5),
    bush(PAINT.leaf, 5, PAINT.pink),
    bush(PAINT.pine, 5, PAINT.white),
    bush(PAINT.leaf, 5),
  ] as const
  return layers(
    hazy(0.4, trees),
    fill(slab(0, HORIZON, WIDTH, HEIGHT, 0), shade(PAINT.grass, 0.9)),
    repeat(14, (index) =>
      place(index * 147, 176 + (index % 3) * 5, cycle(bushes, index), {
        scale: 0.84,
        mirrored: index % 2 === 0,
      }),
    ),
    turf(60, [0, 196, WIDTH, 212], shade(PAINT.grass, 0.9)),
  )
}

function bunting(): string {
  const colours = [TEAM_COLOURS.paddle, PAINT.white, TEAM_COLOURS.player, PAINT.yellow] as const
  const pole =
    rod('M0 200V24', 9, PAINT.cream) + solid(oval(0, 18, 10), PAINT.red, { outline: 4, depth: 4 })
  const flags = each(CORDS, (cord) =>
    repeat(9, (index) => {
      const flag = solid('M-14 0H14Q10 18 0 31Q-10 18-14 0Z', cycle(colours, index), {
        outline: 3,
        depth: 5,
      })
      return place(...cord.at((index + 1) / 10), flag, { turn: (4 - index) * 3.2 })
    }),
  )
  return each(CORDS, ({ path }) => line(path, 3.5)) + flags + each(POLES, (x) => place(x, 0, pole))
}

function fairyLights(): string {
  const bulb =
    glow(oval(0, 7, 40), '#ffd98a', 0.7) + inked(oval(0, 7, 7, 8), luminous('#fff3bd'), 2.5)
  return each(CORDS, (cord) => repeat(5, (index) => place(...cord.at(0.05 + index * 0.2), bulb)))
}

/** Planting along the sides and the front, none of which reaches over the court. */
function borders(): string {
  const shrub = (x: number, index: number): string =>
    place(x, 290 + index * 72, bush(index % 2 ? PAINT.leaf : PAINT.pine, 7, PAINT.yellow), {
      scale: 0.56,
      mirrored: index % 3 === 0,
    })
  const front = (left: number, right: number): string =>
    grassBank(9, [left, HEIGHT + 4, right, HEIGHT + 14], tussock(PAINT.leaf, 6), 0.46) +
    wildFlowers(11, [left, HEIGHT + 8, right, HEIGHT + 24], 0.42)
  return layers(
    repeat(11, (index) => shrub(-44, index) + shrub(WIDTH + 42, index)),
    turf(70, [0, HEIGHT - 26, WIDTH, HEIGHT], shade(PAINT.grass, 0.9)),
    front(110, 520),
    front(1430, WIDTH - 100),
    place(22, HEIGHT + 14, leafFan(PAINT.pine), { scale: 0.7, turn: 18 }),
    place(WIDTH - 20, HEIGHT + 14, leafFan(PAINT.pine), { scale: 0.7, turn: -18 }),
    place(128, HEIGHT - 6, toadstools(TEAM_COLOURS.paddle), { scale: 0.7 }),
    place(WIDTH - 126, HEIGHT - 6, toadstools(TEAM_COLOURS.player), { scale: 0.7, mirrored: true }),
  )
}

/** Everything that stands still. */
export function gardenSvg(daylight: Daylight): string {
  const [left, top] = [COURT_CORNER.x * ART_SCALE, COURT_CORNER.y * ART_SCALE]
  const pools = each([420, 975, 1530], (x) => glow(oval(x, 560, 520, 480), '#d9ff9c', 0.2))
  return svgDocument(
    WIDTH,
    HEIGHT,
    sky(daylight),
    lit(daylight, hedgerow()),
    floodlit(daylight, bunting()),
    place(left, top, court(daylight)),
    lit(daylight, borders()),
    atNight(daylight, pools, fairyLights(), fireflies(16, [0, HEIGHT - 50, WIDTH, HEIGHT - 8])),
  )
}

import { fill, inked, line } from '../scenery/kit/brush'
import { atNight, hazy, lit, mix, PAINT, shade, tint, type Daylight } from '../scenery/kit/colour'
import { chance, scatter } from '../scenery/kit/scatter'
import { oval } from '../scenery/kit/shapes'
import { cycle, each, layers, place, repeat, svgDocument, type Point } from '../scenery/kit/svg'
import { cottage } from '../scenery/parts/buildings'
import { toadstools } from '../scenery/parts/flowers'
import { bush } from '../scenery/parts/foliage'
import { bulrushes, TUFT } from '../scenery/parts/grass'
import { boulder, haystack } from '../scenery/parts/land'
import { crag, crystals } from '../scenery/parts/rocks'
import { fireflies } from '../scenery/parts/sky'
import { fir, roundTree } from '../scenery/parts/trees'
import { lilyPad } from '../scenery/parts/wetland'
import { SNOW, snowyFir, snowyRock } from '../scenery/parts/winter'
import { MAP, wayPath, type Way } from './ways'

interface Country {
  readonly ground: string
  readonly features: readonly [string, ...string[]]
}

const small = (scale: number, art: string): string => place(0, 0, art, { scale })

const pond = (): string =>
  inked(oval(0, -12, 30, 14), PAINT.blue, 2, shade(PAINT.teal, 2)) +
  place(6, -12, lilyPad(), { scale: 0.2 })

/** From left to right, the way climbs from the fields to the snow. */
const countries = (daylight: Daylight): readonly [Country, ...Country[]] => [
  {
    ground: mix(PAINT.grass, PAINT.lime, 0.6),
    features: [
      small(0.2, roundTree(PAINT.leaf, 8)),
      small(0.2, bush(PAINT.leaf, 8, PAINT.pink)),
      small(0.34, haystack()),
      small(0.19, roundTree(PAINT.blossom, 8)),
      small(0.3, cottage(daylight, PAINT.red)),
    ],
  },
  {
    ground: mix(PAINT.grass, PAINT.leaf, 0.5),
    features: [
      small(0.19, fir(PAINT.pine, 8)),
      small(0.2, roundTree(PAINT.pine, 8)),
      small(0.16, fir(PAINT.leaf, 8)),
      small(0.3, toadstools()),
    ],
  },
  {
    ground: mix(PAINT.grass, PAINT.teal, 0.55),
    features: [pond(), small(0.34, bulrushes()), small(0.19, roundTree(PAINT.teal, 8))],
  },
  {
    ground: mix(PAINT.orange, PAINT.lime, 0.5),
    features: [
      small(0.19, roundTree(PAINT.orange, 8)),
      small(0.36, crag(PAINT.bark, 120, 130)),
      small(0.24, boulder()),
      small(0.22, crystals(PAINT.violet)),
    ],
  },
  {
    ground: mix(SNOW, PAINT.blue, 0.16),
    features: [small(0.19, snowyFir(8)), small(0.2, snowyRock()), small(0.15, snowyFir(8))],
  },
]

function land(all: readonly Country[]): string {
  const span = MAP.width / all.length
  return each(all, ({ ground }, index) => {
    const between = chance(`border ${index}`)
    const bends = repeat(8, (bend) => `q${(bend % 2 ? 1 : -1) * between(26, 60)} 40 0 80`)
    const shape = `M${index * span - (index ? 0 : 80)}-20${bends}H${MAP.width + 20}V-20Z`
    const area = [index * span + 30, 20, (index + 1) * span, MAP.height] as const
    return layers(
      inked(shape, ground, 7, shade(ground, 0.5)),
      scatter(9, area, ({ x, y }) => fill(oval(x + 20, y, 44, 12), tint(ground, 0.6), 0.6)),
      scatter(30, area, ({ x, y }) => place(x, y, fill(TUFT, shade(ground, 0.7)), { scale: 0.6 })),
    )
  })
}

/** Nothing may stand on a way, or before a stop's landmark. */
function isClear([x, y]: Point, ways: readonly Way[]): boolean {
  return ways.every(([[fromX, fromY], [toX, toY]]) => {
    const along = Math.min(Math.max((x - fromX) / (toX - fromX), 0), 1)
    const [wayX, wayY] = [
      fromX + (toX - fromX) * along,
      fromY + (toY - fromY) * along * along * (3 - 2 * along),
    ]
    return (
      Math.hypot(x - wayX, y - 24 - wayY) > 46 &&
      Math.hypot(x - toX, y - toY) > 62 &&
      Math.hypot(x - fromX, y - fromY) > 62
    )
  })
}

function features(all: readonly [Country, ...Country[]], ways: readonly Way[]): string {
  const standing: Point[] = []
  return scatter(520, [10, 30, MAP.width - 10, MAP.height + 24], ({ x, y, index }) => {
    const isCrowded = standing.some(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY) < 52)
    if (isCrowded || !isClear([x, y], ways)) return ''
    standing.push([x, y])
    const country = cycle(all, Math.floor((x / MAP.width) * all.length))
    return place(x, y, cycle(country.features, index))
  })
}

/** The country that a run crosses, with its ways and a clearing at each end of each. */
export function trailMapSvg(ways: readonly Way[], daylight: Daylight): string {
  const all = countries(daylight)
  const paths = each(ways, wayPath)
  const clearings = [...new Set(ways.flat().map(([x, y]) => oval(x, y, 32, 15)))].join('')
  return svgDocument(
    MAP.width,
    MAP.height,
    lit(
      daylight,
      land(all),
      line(paths, 20, shade(PAINT.bark)),
      line(clearings, 7, shade(PAINT.bark)),
      line(paths, 13, tint(PAINT.earth)),
      fill(clearings, tint(PAINT.earth)),
      hazy(0.3, features(all, ways), PAINT.lime),
    ),
    atNight(daylight, fireflies(16, [20, 20, MAP.width - 300, MAP.height])),
  )
}

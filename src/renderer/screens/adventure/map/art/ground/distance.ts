import { downwards, fill, glow, inked, line, solid } from '@renderer/art/scenery/kit/brush'
import {
  atNight,
  hazy,
  lit,
  luminous,
  shade,
  tint,
  type Daylight,
} from '@renderer/art/scenery/kit/colour'
import { chance } from '@renderer/art/scenery/kit/scatter'
import { oval, scalloped, twinkle } from '@renderer/art/scenery/kit/shapes'
import { each, layers, place, repeat } from '@renderer/art/scenery/kit/svg'
import { treeLine } from '@renderer/art/scenery/parts/land'
import { mountains } from '@renderer/art/scenery/parts/mountains'
import { cloud, clouds, moon, stars } from '@renderer/art/scenery/parts/sky'
import type { Point } from '../../geometry'
import { lattice } from '../../charts/furnish'
import { HORIZON } from '../../charts/land'
import type { Biome } from '../biomes'
import { marksAt } from './path-of'

type Tones = readonly [high: string, low: string]

const NIGHT_SKY: Tones = ['#1f1f5c', '#6a55a8']

function sky(
  width: number,
  depth: number,
  daylight: Daylight,
  day: Tones,
  night = NIGHT_SKY,
): string {
  const [high, low] = daylight === 'day' ? day : night
  return layers(
    fill(`M0 0H${width}V${depth}H0Z`, downwards([0, high], [1, low])),
    atNight(daylight, stars(110, [0, 0, width, HORIZON * 0.8]), moon(width * 0.44, 104, 30)),
  )
}

const across = (width: number, gap: number, y: number, scale: number) =>
  Array.from(
    { length: Math.ceil(width / gap) + 1 },
    (_, index) =>
      [
        index * gap + ((index * 97) % 110),
        y + ((index * 53) % 34),
        scale * (1 - (index % 3) * 0.16),
      ] as const,
  )

/** Rolling land from `y` down to `bottom`. */
const rolling = (width: number, y: number, span: number, swell: number, bottom: number): string =>
  `M${-span / 2} ${y}q${span / 2} ${-swell} ${span} 0${`t${span} 0`.repeat(Math.ceil(width / span))}V${bottom}H${-span / 2}Z`

/** Sharp ridges from `y` down to `bottom`. */
function jagged(width: number, y: number, height: number, bottom: number): string {
  const between = chance(`ridge ${y}`)
  const peaks = repeat(
    Math.ceil(width / 70) + 1,
    (index) =>
      `L${index * 70 + between(-20, 20)} ${y - between(0, 0.5) * height - (index % 2) * height * 0.5}`,
  )
  return `M-30 ${y}${peaks}V${bottom}H-30Z`
}

function countryside(
  { beyond, distance }: Biome,
  [width, height]: Point,
  daylight: Daylight,
): string {
  const hasPeaks = distance === 'peaks'
  return layers(
    sky(width, HORIZON, daylight, ['#58b5f3', '#d3f3f4']),
    clouds(cloud(daylight), ...across(width, 430, 110, 0.55)),
    lit(
      daylight,
      hazy(
        hasPeaks ? 0.1 : 0.45,
        mountains(...across(width, hasPeaks ? 250 : 620, 216, hasPeaks ? 0.8 : 0.62)),
      ),
      fill(rolling(width, 200, 520, 50, 300), '#9fd9a0'),
      fill(rolling(width, 222, 370, -36, 300), '#a5db74'),
      treeLine([0, HORIZON], [width, HORIZON], '#58b277', 1.2),
      fill(`M0 ${HORIZON}H${width}V${height}H0Z`, beyond),
    ),
  )
}

function swamp({ beyond, light }: Biome, [width, height]: Point, daylight: Daylight): string {
  const snags = marksAt(
    across(width, 170, 205, 1).map(([x, y]) => [x, y]),
    (x, y) => `M${x} ${y}q8-40-2-84m4 40q-24-6-28-32m28 16q22-6 26-30`,
  )
  return layers(
    sky(width, HORIZON, daylight, ['#8f7fc9', '#dfe6c4'], ['#1c1a4a', '#3f7080']),
    light(
      daylight,
      line(snags, 7, '#8f8fb5'),
      treeLine([0, 216], [width, 216], '#93a5b5', 1.6),
      treeLine([0, HORIZON], [width, HORIZON], '#5f8a8c', 1.3),
      fill(`M0 ${HORIZON}H${width}V${height}H0Z`, beyond),
    ),
  )
}

function volcano({ beyond, water, light }: Biome, size: Point, daylight: Daylight): string {
  const [width, height] = size
  const cone = layers(
    glow(oval(0, -170, 190, 130), water.shallow, 0.7),
    light(
      daylight,
      fill(scalloped(30, -206, 56, 24) + scalloped(110, -232, 76, 26), '#8a6478'),
      solid('M-330 20Q-120-50-56-164H56Q120-50 330 20Z', '#7d5266', { outline: 0, depth: 30 }),
    ),
    fill(
      'M-56-164Q0-176 56-164L70-136Q50-146 44-104Q30-84 24-132Q8-140 4-70Q-12-44-16-126Q-36-146-48-112Q-66-110-62-150Z',
      luminous(water.deep),
    ),
    fill(oval(0, -164, 46, 6), luminous(water.foam)),
  )
  const seams = marksAt(
    lattice(size, 190, 110).filter(([, y]) => y > HORIZON + 40),
    (x, y, index) =>
      `M${x} ${y}${index % 2 ? 'l40-10l26 14l44-8m-44 8l-6 22' : 'l30 14l40-10l22 16'}`,
  )
  return layers(
    sky(width, HORIZON + 20, daylight, ['#e8766a', '#ffd98f'], ['#2a1c4f', '#b04a58']),
    light(daylight, fill(jagged(width, 210, 90, 300), '#c9787a')),
    place(width * 0.36, 250, cone),
    place(width * 0.8, 256, cone, { scale: 0.7, mirrored: true }),
    light(daylight, fill(jagged(width, 262, 44, height), beyond)),
    line(seams, 13, luminous(water.deep), 0.25),
    line(seams, 4, luminous(water.deep)),
  )
}

function aboveClouds({ beyond }: Biome, size: Point, daylight: Daylight): string {
  const [width, height] = size
  const billows = (y: number, row: number): string =>
    `M${-60 - (row % 3) * 50} ${y}${repeat(Math.ceil(width / 120) + 2, (index) => ((index + row) % 3 ? 'a62 46 0 0 1 104 0' : 'a96 70 0 0 1 170 0'))}v190H-200Z`
  return layers(
    sky(width, HORIZON + 30, daylight, ['#6f9cf0', '#ffe0ef']),
    atNight(
      daylight,
      each(['#7dffc9', '#8fd0ff', '#d59bff'], (colour, band) =>
        line(`M-200 ${90 + band * 22}q200-80 400 0${'t400 0'.repeat(7)}`, 44, colour, 0.2),
      ),
    ),
    lit(
      daylight,
      mountains(...across(width, 400, 256, 0.9)),
      repeat(Math.ceil((height - HORIZON) / 110) + 1, (row) =>
        inked(
          billows(HORIZON + row * 110, row),
          row % 2 ? beyond : tint(beyond, 0.6),
          5,
          tint(beyond, 1.6),
        ),
      ),
    ),
  )
}

function bedrock({ beyond, light }: Biome, size: Point, daylight: Daylight): string {
  const spots = lattice(size, 120, 76)
  return light(
    daylight,
    fill(`M0 0H${size[0]}V${size[1]}H0Z`, beyond),
    inked(
      marksAt(
        spots,
        (x, y, index) => `M${x} ${y}l12-26l${30 + (index % 3) * 12}-8l26 20l-6 22l-40 6Z`,
      ),
      tint(beyond, 0.45),
      4,
      shade(beyond, 0.5),
    ),
    each(['#7fe0f0', '#f79be0'], (gem, kind) =>
      fill(
        marksAt(spots, (x, y, index) =>
          index % 11 === kind * 5 ? twinkle(x + 30, y - 10, 9) : '',
        ),
        luminous(gem),
      ),
    ),
  )
}

const VIEWS = {
  hills: countryside,
  peaks: countryside,
  swamp,
  volcano,
  clouds: aboveClouds,
  cavern: bedrock,
}

/** The sky, the far view and the land outside the clearing: it covers the whole map. */
export const distance = (biome: Biome, size: Point, daylight: Daylight): string =>
  VIEWS[biome.distance](biome, size, daylight)

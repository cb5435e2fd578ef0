import { downwards, fill, glow, inked, line, shadow, solid } from '../kit/brush'
import {
  atNight,
  byDay,
  graded,
  hazy,
  luminous,
  PAINT,
  shade,
  tint,
  type Daylight,
} from '../kit/colour'
import { oval, star, twinkle } from '../kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { aurora, cloudSea, motes, paintedSky } from '../parts/air'
import { mountains } from '../parts/mountains'
import { crag, crystals, glowingCrystals } from '../parts/rocks'
import { stars, sun } from '../parts/sky'
import { SNOW, snowRipples, snowyRock } from '../parts/winter'

const SKY = {
  day: ['#33389a', '#7f6fd0', '#ffcfae'],
  night: ['#12143f', '#24307c', '#5f6cc0'],
} as const
const CLOUDS = {
  day: ['#fff0d8', '#ffd0d8', '#b9a0e0'],
  night: ['#b4e6e6', '#7f92d8', '#5058a8'],
} as const
const STONE = '#9a94d0'
const GOLD = luminous('#ffe08a')

/** One stone for each habitat: where it stands, its size, and its sign in that habitat's colour. */
const STONES = [
  [490, 610, 0.66, '#c79bff', 'M0-26L18-6L0 26L-18-6ZM-18-6H18'],
  [1110, 610, 0.66, '#ff9a5a', 'M0 24C-30 20-16-6-2-26Q0-8 12-10C26 8 18 24 0 24Z'],
  [320, 660, 0.92, '#7fd8ff', 'M-22-10q11-14 22 0t22 0M-22 12q11-14 22 0t22 0'],
  [1280, 660, 0.92, '#ff9ee0', 'M-22 2Q-18-24 0-24T22 2ZM0 2V24'],
  [120, 750, 1.25, '#b4f57a', 'M0 26V-4M0 16C-32 6-14-16 0-28C14-16 32 6 0 16Z'],
  [1480, 750, 1.25, '#d8f6ff', 'M0-24V24M-21-12L21 12M21-12L-21 12'],
] as const

function standingStone(colour: string, sign: string): string {
  const facets =
    fill('M20-340L34-200L24 10H80V-340Z', shade(STONE)) +
    line('M-54-70l26 12l-6 26M48-150l-22 14', 3, shade(STONE, 1.6))
  return layers(
    shadow(10, 14, 104, 18),
    solid('M-58 0L-48-270L-14-322L30-306L50-250L60 0Q0 14-58 0Z', STONE, {
      depth: 12,
      detail: facets,
    }),
    solid('M-54-264L-16-330L34-314L54-256Q36-246 24-270Q4-252-10-276Q-34-246-54-264Z', SNOW, {
      outline: 4,
      depth: 6,
    }),
    line('M-50-110H54M-51-96H55M-36-103h0.1M-12-103h0.1M12-103h0.1M36-103h0.1', 3.5, GOLD, 0.8),
    glow(oval(-4, -190, 96), colour, 0.75),
    place(-4, -190, line(sign, 11, shade(STONE, 2.4)) + line(sign, 5.5, luminous(tint(colour)))),
    solid('M-80 8Q-60-30-20-12Q20-30 50-14Q74-14 84 8Q0 24-80 8Z', SNOW, { outline: 4, depth: 6 }),
  )
}

function floatingRock(): string {
  return layers(
    place(6, -4, crystals('#a8f0ff'), { scale: 0.4 }),
    solid('M-60 0L-36 44L-14 50L2 92L30 46L62 0Z', shade(STONE), { outline: 3.5, depth: 16 }),
    solid('M-66 0Q0-26 68 0Q50 20 30 10Q0 26-24 10Q-50 20-66 0Z', SNOW, { outline: 3.5, depth: 5 }),
  )
}

function step(y: number, radiusX: number, radiusY: number): string {
  const riser = `M${800 - radiusX} ${y}v22a${radiusX} ${radiusY} 0 0 0 ${2 * radiusX} 0v-22Z`
  const joints = repeat(11, (joint) => {
    const angle = ((joint + 0.5) / 11) * Math.PI
    return `M${800 + Math.cos(angle) * radiusX} ${y + Math.sin(angle) * radiusY}v22`
  })
  return (
    inked(riser, shade(STONE, 0.6)) +
    line(joints, 3, shade(STONE, 2)) +
    solid(oval(800, y, radiusX, radiusY), tint(STONE, 2), { outline: 4, depth: 6 })
  )
}

function crown(): string {
  const plateau = 'M-20 700Q120 640 300 620Q480 570 800 574T1300 620Q1480 640 1620 700V1040H-20Z'
  return layers(
    inked(
      plateau,
      downwards([0, PAINT.white], [0.35, '#dfe2ff'], [1, '#8f92dc']),
      3.5,
      shade(STONE),
    ),
    snowRipples(16, [0, 740, 1600, 980]),
    each(
      [
        [812, 0.8],
        [858, 1],
        [916, 1.2],
        [986, 1.45],
      ] as const,
      ([y, scale]) =>
        place(800, y + 20, crag(tint(STONE, 1.4), 220, 26, 3), { scale, mirrored: y % 4 === 0 }),
    ),
    step(696, 400, 84),
    step(672, 320, 62),
    line(oval(800, 672, 270, 48) + oval(800, 672, 246, 41), 3.5, GOLD),
    `<g transform="translate(800 672) scale(1 0.17)">${fill(star(0, 0, 230, 8, 0.42), GOLD, 0.7)}</g>`,
    each(STONES, ([x, y, scale, colour, sign]) =>
      place(x, y, standingStone(colour, sign), { scale, turn: (800 - x) / 220 }),
    ),
    mirroredPair(
      800,
      place(330, 930, glowingCrystals('#a8f0ff', STONE), { scale: 0.9, turn: 8 }) +
        place(140, 990, crystals('#ffc4e6'), { scale: 1.15, turn: 14 }) +
        place(150, 1020, snowyRock(), { scale: 0.9 }),
    ),
  )
}

function heavens(daylight: Daylight): string {
  return layers(
    paintedSky(SKY[daylight], 520),
    stars(daylight === 'day' ? 70 : 190, [0, 0, 1600, daylight === 'day' ? 280 : 480]),
    aurora((x) => 190 + 60 * Math.sin(x / 210 + 2.4), '#ff9ee0', '#9a7cff'),
    aurora((x) => 300 + 70 * Math.sin(x / 170) - x / 30, '#7dffc4', '#5fc8ff'),
    byDay(daylight, sun(800, 490, 60, '#ffd9a0')),
    atNight(
      daylight,
      glow(oval(800, 480, 520, 240), '#9ff5e6', 0.55),
      fill(twinkle(800, 90, 34), '#fff9dc'),
    ),
  )
}

export function finale(daylight: Daylight): string {
  const underSky = (art: string): string =>
    daylight === 'day'
      ? graded(art, [0.98, 0.9, 0.92], [0.02, 0, 0.04])
      : graded(art, [0.46, 0.6, 0.66], [0.02, 0.03, 0.18])
  return layers(
    heavens(daylight),
    underSky(
      hazy(
        0.3,
        mountains([210, 540, 0.6], [600, 530, 0.34], [1020, 530, 0.3], [1390, 540, 0.66]),
        '#b9a0e0',
      ),
    ),
    cloudSea(CLOUDS[daylight], 516, 552, 604),
    underSky(
      place(470, 300, floatingRock(), { scale: 0.6 }) +
        place(1210, 250, floatingRock(), { scale: 0.85, mirrored: true }) +
        crown(),
    ),
    glow(oval(800, 668, 380, 100), '#ffe08a', 0.4),
    motes(36, [200, 300, 1400, 820], '#ffe08a'),
  )
}

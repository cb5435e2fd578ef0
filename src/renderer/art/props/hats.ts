import { fill, glow, inked, line, rod, solid } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { oval, scalloped, star, twinkle } from '../scenery/kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../scenery/kit/svg'
import { closedCapsule } from '../scenery/parts/acorn-capsule'
import { blossomHead, daisyHead } from '../scenery/parts/flowers'
import { veinedLeaf } from '../scenery/parts/foliage'
import type { Hat } from './outfits'

const DOME = 'M-70 12Q-72-56 0-56T70 12Q0-2-70 12Z'
const BRIM = 'M-108 12Q-96-24 0-26T108 12Q104 24 70 14Q0-4-70 14Q-104 24-108 12Z'

function felt(path: string, colour: string, detail = ''): string {
  return solid(path, colour, { outline: 6, depth: 7, detail })
}

function straw(colour: string, band: string): string {
  const weave = line('M-40-52q40-14 80 0M-50-38q50-14 100 0', 2.5, shade(colour, 1.2))
  return layers(
    place(44, -22, veinedLeaf(58, PAINT.grass), { turn: 34 }),
    solid(BRIM, colour, { outline: 6, depth: 6 }),
    solid('M-56-14Q-58-68 0-68T56-14Q0-24-56-14Z', colour, {
      outline: 6,
      detail: weave + fill('M-60-30Q0-44 60-30V0H-60Z', band),
    }),
  )
}

function bonnet(colour: string, petals: string): string {
  return layers(
    rod('M0-52v-10', 4, PAINT.leaf, 3),
    mirroredPair(0, place(0, -62, veinedLeaf(30, PAINT.grass, 3.5), { turn: 66 })),
    felt('M-58-10Q-56-54 0-54T58-10Z', colour),
    felt(
      'M-58-20Q0-34 58-20Q84-4 94 22Q74 32 58 14Q38 22 22 6Q0 18-22 6Q-38 22-58 14Q-74 32-94 22Q-84-4-58-20Z',
      colour,
    ),
    place(-48, -22, blossomHead(petals), { scale: 0.8 }),
    place(48, -22, blossomHead(PAINT.violet), { scale: 0.62 }),
    place(18, -27, blossomHead(petals), { scale: 0.55 }),
    place(-14, -28, daisyHead(), { scale: 0.62 }),
  )
}

function sailorCap(colour: string, band: string): string {
  return layers(
    inked('M60-4L100 6L90 14L98 28Z', band, 5),
    inked(scalloped(0, -60, 13, 10, 7), PAINT.red, 5),
    felt('M-62-10C-116-40-50-56 0-56S116-40 62-10Z', colour),
    felt('M-68 12L-66-14Q0-30 66-14L68 12Q0-4-68 12Z', band),
    inked(oval(0, -18, 17), PAINT.yellow, 4),
    line('M0-28v19M-5-23h10M-9-16q9 14 18 0', 3),
  )
}

function helmet(colour: string, lamp: string): string {
  return layers(
    felt('M-68 4Q-68-62 0-62T68 4Z', colour, line('M-70-14Q0-30 70-14', 11, '#6f7499')),
    felt('M-13-30V-64Q0-72 13-64V-30Z', tint(colour, 0.6)),
    rod('M-80 11Q0-8 80 11', 10, colour, 5),
    inked(oval(0, -26, 22), PAINT.stone, 5),
    inked(oval(0, -26, 14), lamp, 3.5),
    glow(oval(0, -26, 44), '#fff3a8', 0.7),
    fill(twinkle(0, -26, 13), PAINT.white),
  )
}

function goggles(colour: string, brass: string): string {
  const lens = inked(oval(25, -14, 22), brass, 5) + inked(oval(25, -14, 13), '#8fe6f0', 3.5)
  return layers(
    felt(
      'M-26-46Q-38-62-24-72Q-20-62-12-62Q-10-76 6-79Q4-66 16-62Q24-66 28-72Q38-56 26-46Z',
      PAINT.orange,
    ),
    felt('M62 0Q92-22 102-6Q86-2 80 4Q100 12 96 30Q76 26 62 8Z', colour),
    felt(DOME, colour, line('M-72-4Q0-22 72-4', 15, '#57466b')),
    mirroredPair(0, lens),
    line('M-31-16l6-5M19-16l6-5', 4, PAINT.white),
  )
}

function pointed(colour: string, gold: string): string {
  const sky = fill(star(-14, -46, 9) + star(22, -54, 6) + 'M-60-27Q0-39 60-27V0H-60Z', gold)
  return layers(
    felt(BRIM, colour),
    felt('M-54-12Q-36-66 8-75Q60-82 86-50Q58-60 38-50Q50-34 54-12Q0-22-54-12Z', colour, sky),
    inked(star(92, -40, 14), gold, 4),
    inked('M6-40a16 16 0 1 0 8 26a13 13 0 0 1-8-26Z', PAINT.cream, 3.5),
  )
}

function bobble(colour: string, wool: string): string {
  const knit = line(`M-72-22${'l12-14l12 14'.repeat(6)}`, 5, wool)
  return layers(
    mirroredPair(0, rod('M68 40V76', 3, wool, 3) + inked(scalloped(68, 84, 9, 9, 6), colour, 4)),
    mirroredPair(0, felt('M56 0H76Q84 40 68 52Q54 40 56 0Z', colour)),
    felt(DOME, colour, knit),
    felt(scalloped(0, -60, 20, 15, 9), wool),
    felt(
      'M-74 16Q-80-2-70-10Q0-26 70-10Q80-2 74 16Q0 0-74 16Z',
      wool,
      line(
        repeat(9, (rib) => `M${rib * 15 - 60} -20v36`),
        2.5,
        shade(wool),
      ),
    ),
  )
}

function crown(gold: string, velvet: string): string {
  const pearls = each(
    [oval(-76, -46, 7), oval(-38, -56, 7), oval(38, -56, 7), oval(76, -46, 7)],
    (pearl) => inked(pearl, PAINT.white, 4),
  )
  return layers(
    felt(DOME, velvet),
    felt('M-66 6L-76-44L-50-22L-38-54L-20-28L0-62L20-28L38-54L50-22L76-44L66 6Z', gold),
    pearls,
    inked(star(0, -65, 14), gold, 4),
    rod('M-66 7Q0-6 66 7', 12, PAINT.white, 5),
    line('M-50 2v4M-26-1v4M26-1v4M50 2v4', 3.5),
    mirroredPair(0, inked('M38-30l7 9l-7 9l-7-9Z', PAINT.blue, 3)),
    place(0, -18, closedCapsule(), { scale: 0.22 }),
  )
}

/** Each hat sits with the brow at its origin, and reaches at most 82 above it. */
export const HATS: Record<Hat, (colour: string, trim: string) => string> = {
  straw,
  bonnet,
  'sailor-cap': sailorCap,
  helmet,
  goggles,
  pointed,
  bobble,
  crown,
}

import type { HabitatId } from '@game/adventure/ids'
import { fill, glow, inked, line, outwards, rod, solid } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { oval, scalloped, star, twinkle } from '../scenery/kit/shapes'
import { each, layers, place, repeat, svgDocument } from '../scenery/kit/svg'
import { blossomHead, daisyHead } from '../scenery/parts/flowers'
import { veinedLeaf } from '../scenery/parts/foliage'
import { bulrushes, seedHead, tussock } from '../scenery/parts/grass'
import { basaltColumn, crag, crystals } from '../scenery/parts/rocks'
import { glowcaps, lilyPad, waterLily } from '../scenery/parts/wetland'
import { SNOW } from '../scenery/parts/winter'

export type Lair = HabitatId | 'finale'

const STONE = '#9b8fc0'
const BASALT = '#6b4f73'
const MOSS = '#5f8f76'

export const LAIR_COLOURS: Readonly<Record<Lair, string>> = {
  fields: PAINT.yellow,
  lake: PAINT.blue,
  caves: PAINT.violet,
  ridge: PAINT.orange,
  marsh: '#8ff0bc',
  summit: '#d5f1ff',
  finale: PAINT.blossom,
}

function sunflower(stem: string, x: number, y: number, scale: number): string {
  const petals = (reach: number, colour: string, turn: number): string =>
    repeat(12, (index) =>
      place(0, 0, inked(`M0-20Q-22-${reach - 22} 0-${reach}Q22-${reach - 22} 0-20Z`, colour, 3.5), {
        turn: index * 30 + turn,
      }),
    )
  const seeds = repeat(9, (index) =>
    place(0, 0, fill(oval(0, -17, 3), PAINT.earth), { turn: index * 40 }),
  )
  const head = layers(
    petals(76, PAINT.orange, 15),
    petals(70, PAINT.yellow, 0),
    solid(oval(0, 0, 31), PAINT.bark, { outline: 4, detail: seeds }),
  )
  return rod(stem, 12, PAINT.leaf) + place(x, y, head, { scale })
}

const cloudHeap = (x: number, y: number, width: number, colour: string): string =>
  solid(scalloped(x, y, width, width * 0.6, 9), colour, { depth: 16 })

const wisp = (x: number, y: number, scale: number): string =>
  place(
    x,
    y,
    glow(oval(0, 0, 52), LAIR_COLOURS.marsh, 0.9) +
      inked('M4-34C4-18 18-12 18 4A18 18 0 0 1-18 4C-18-12-4-16 4-34Z', LAIR_COLOURS.marsh, 3) +
      fill(oval(0, 6, 8, 10), PAINT.white),
    { scale },
  )

/** The left of a pair that hides a guardian, and then frames it. Its foot is at (200, 570). */
const WINGS: Readonly<Record<Lair, () => string>> = {
  fields: () =>
    layers(
      place(120, 560, seedHead(400, 4), { turn: -10 }),
      place(270, 560, seedHead(330, 4), { turn: 8 }),
      sunflower('M200 560Q150 300 250 120', 250, 120, 1.35),
      each([-62, 48], (turn) => place(184, 420 + turn, veinedLeaf(130, PAINT.leaf), { turn })),
      sunflower('M180 560Q150 420 105 290', 105, 290, 1),
      sunflower('M220 560Q240 470 290 410', 290, 410, 0.8),
      each([130, 270, 200], (x) => place(x, 574, tussock(PAINT.grass, 4), { scale: 1.25 })),
      place(120, 530, daisyHead()),
      place(275, 545, blossomHead(PAINT.pink)),
    ),
  lake: () =>
    layers(
      solid(
        'M30 560C70 430 20 130 200 70C320 34 392 130 356 216C330 160 250 176 246 280C242 400 290 500 370 560Q200 590 30 560Z',
        PAINT.blue,
        {
          depth: 22,
          detail:
            line('M100 540C130 400 80 190 210 126', 12, tint(PAINT.blue, 1.6)) +
            line(
              'M180 550C190 440 160 300 200 210M256 548Q222 480 214 410',
              8,
              tint(PAINT.blue, 2),
            ),
        },
      ),
      each(
        [
          [140, 104, 40],
          [205, 70, 52],
          [285, 76, 56],
          [340, 132, 46],
          [352, 196, 30],
          [80, 552, 58],
          [310, 552, 62],
          [195, 556, 66],
        ] as const,
        ([x, y, width]) => solid(scalloped(x, y, width, width * 0.6, 7), SNOW, { outline: 4 }),
      ),
      inked(oval(350, 268, 10, 14) + oval(322, 318, 7, 10) + oval(56, 170, 9, 12), SNOW, 3),
    ),
  caves: () =>
    layers(
      solid('M330 30L190 50L80 160L30 340L70 510L160 572L330 576L250 300Z', STONE, {
        depth: 20,
        detail: line('M190 50L150 200L30 340M150 200L130 420L160 572', 4, shade(STONE, 1.4)),
      }),
      inked(
        'M330 30L220 110L160 300L210 490L330 576L300 440L340 330L296 190Z',
        shade(STONE, 2.4),
        5,
      ),
      each(
        [
          [250, 130, 140, '#7fe3f0', 0.7],
          [196, 250, 104, '#d59bff', 0.95],
          [196, 380, 72, PAINT.pink, 0.8],
          [250, 520, 34, '#7fe3f0', 0.95],
        ] as const,
        ([x, y, turn, colour, scale]) => place(x, y, crystals(colour), { turn, scale }),
      ),
      place(90, 578, crag(PAINT.stone, 120, 64)),
    ),
  ridge: () =>
    layers(
      each(
        [
          [PAINT.red, 1, 5],
          [PAINT.orange, 0.76, 0],
          [PAINT.yellow, 0.5, 0],
        ] as const,
        ([colour, scale, outline]) =>
          place(
            200,
            500,
            inked(
              'M-90 0C-190-110-110-190-130-290C-90-270-70-240-62-210C-80-330 0-380 60-470C50-370 110-320 96-220C120-236 132-262 136-290C190-170 150-60 90 0Z',
              colour,
              outline,
            ),
            { scale },
          ),
      ),
      inked(twinkle(90, 130, 20) + twinkle(340, 110, 15) + twinkle(170, 60, 11), PAINT.yellow, 3),
      place(115, 556, basaltColumn(BASALT, 150)),
      place(285, 560, basaltColumn(BASALT, 70)),
      place(200, 570, basaltColumn(BASALT, 105)),
    ),
  marsh: () =>
    layers(
      rod('M150 560C60 400 190 330 130 200C100 110 230 50 350 100', 34, BASALT, 5),
      rod('M136 250Q70 220 60 150', 16, BASALT, 5),
      each([190, 236, 282, 328], (x, index) => {
        const drop = 250 - index * 34 + (index % 2) * 70
        return solid(`M${x - 24} 84q-8 ${drop / 2} 22 ${drop}q30 ${-drop / 2} 26 ${-drop}Z`, MOSS, {
          outline: 4,
        })
      }),
      solid(scalloped(245, 80, 130, 46), tint(MOSS)),
      place(90, 566, bulrushes(), { scale: 1.7, turn: -8 }),
      place(200, 576, glowcaps('#e6a8ff'), { scale: 1.7 }),
      wisp(300, 420, 1.1),
      wisp(62, 84, 0.8),
    ),
  summit: () =>
    layers(
      place(195, 460, crystals('#a8e6ff'), { scale: 2.05 }),
      cloudHeap(290, 80, 80, SNOW),
      cloudHeap(130, 470, 110, shade(SNOW, 0.4)),
      cloudHeap(250, 515, 125, SNOW),
      inked(star(70, 90, 22, 6, 0.4) + star(350, 190, 18, 6, 0.4), SNOW, 3),
    ),
  finale: () =>
    layers(
      cloudHeap(220, 220, 110, PAINT.violet),
      cloudHeap(150, 350, 130, tint(PAINT.violet)),
      cloudHeap(215, 490, 160, PAINT.blossom),
      inked(twinkle(90, 190, 24) + twinkle(330, 370, 18) + twinkle(250, 90, 14), PAINT.yellow, 3),
    ),
}

const ring = (radius: number): string => oval(400, 100, radius, radius * 0.2)
const round = (count: number, art: (index: number) => string): string =>
  repeat(count, (index) => {
    const angle = ((index + 0.5) / count) * Math.PI
    return place(
      Math.round(400 + Math.cos(angle) * 310),
      Math.round(104 + Math.sin(angle) * 62),
      art(index),
    )
  })
const cloudBank = (colour: string): string =>
  each([220, 580, 400], (x) => solid(scalloped(x, 104, 170, 56), colour, { depth: 14 }))

/** What a guardian stands on, with its middle at (400, 100). */
const FLOORS: Readonly<Record<Lair, () => string>> = {
  fields: () =>
    inked(ring(330), PAINT.lime, 5, PAINT.leaf) +
    line(ring(250) + ring(160), 5, PAINT.grass) +
    round(9, (index) =>
      place(0, 0, index % 2 ? daisyHead() : blossomHead(PAINT.yellow), { scale: 0.75 }),
    ),
  lake: () =>
    inked(ring(370), PAINT.blue, 5) +
    line(ring(310) + ring(220), 6, tint(PAINT.blue, 2.4)) +
    each([270, 540], (x) => place(x, 156, lilyPad() + waterLily(PAINT.pink), { scale: 0.8 })),
  caves: () =>
    solid(ring(320), STONE, { detail: line(star(400, 100, 150, 7, 0.3), 5, '#7fe3f0') }) +
    round(6, (index) => crag(PAINT.stone, 50 + (index % 3) * 14, 34, 4)),
  ridge: () =>
    inked(ring(360), PAINT.orange, 5) +
    line(ring(322), 9, PAINT.yellow) +
    solid(ring(280), BASALT, {
      detail: line('M150 110l90-14 60 24 70-10M420 150l40-36 90 8 50-26 70 6', 6, PAINT.orange),
    }),
  marsh: () =>
    inked(ring(360), shade(MOSS, 1.6), 5) +
    line(ring(300), 5, MOSS) +
    solid(scalloped(400, 96, 230, 42, 15), tint(MOSS)) +
    round(5, (index) => inked(oval(0, -14, 10 + (index % 2) * 6), LAIR_COLOURS.marsh, 3)),
  summit: () => cloudBank(SNOW),
  finale: () => cloudBank(PAINT.cream),
}

export const lairWingSvg = (lair: Lair): string =>
  svgDocument(460, 690, place(30, 70, WINGS[lair]()))

export const lairFloorSvg = (lair: Lair): string =>
  svgDocument(880, 220, place(40, 6, FLOORS[lair]()))

/** Rays of the lair's colour, to stand behind its guardian. */
export function lairLightSvg(lair: Lair): string {
  const colour = tint(LAIR_COLOURS[lair])
  const rays = fill(star(200, 200, 200, 14, 0.45), outwards([0.3, colour, 0.95], [1, colour, 0.1]))
  return svgDocument(400, 400, rays + glow(oval(200, 200, 170), PAINT.white, 1))
}

/** A guardian's voice, as one of the lights that gather round the finale. */
export function voiceLightSvg(habitat: HabitatId): string {
  const colour = LAIR_COLOURS[habitat]
  return svgDocument(
    100,
    100,
    glow(oval(50, 50, 50), colour, 1) +
      solid(star(50, 52, 32, 5, 0.55), colour, { outline: 3.5, depth: 5 }),
  )
}

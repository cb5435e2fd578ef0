import type { EventId } from '@game/gauntlet/ids'
import { fill, glow, inked, line, patterned, rod, shadow, solid } from '../scenery/kit/brush'
import { lit, luminous, PAINT, shade, tint, type Daylight } from '../scenery/kit/colour'
import { oval, scalloped, slab, star, twinkle } from '../scenery/kit/shapes'
import { cycle, each, faded, layers, place } from '../scenery/kit/svg'
import { contentOf, repeat, svgDocument } from '../scenery/kit/svg'
import { flameSvg } from '../props/effects'
import { signpost } from '../scenery/parts/buildings'
import { firePit, kettle, logSeat, rucksack, tent } from '../scenery/parts/camp-gear'
import { drum, trophy } from '../scenery/parts/fairground'
import { toadstools } from '../scenery/parts/flowers'
import { berry, bush } from '../scenery/parts/foliage'
import { boulder } from '../scenery/parts/land'
import { bunting, lantern } from '../scenery/parts/lights'
import { crag } from '../scenery/parts/rocks'
import { well } from '../scenery/parts/townhouses'
import { roundTree } from '../scenery/parts/trees'
import { barrel, basket, books, bottle, herbs, jar } from '../scenery/parts/wares'
import { cairn, pennant } from '../scenery/parts/waymarks'

/* Each stands on the origin, in a frame 640 wide and 480 tall. Someone may stand at its left. */

type Draw = (daylight: Daylight) => string

const sparkles = (...spots: (readonly [number, number, number])[]): string =>
  each(spots, ([x, y, size]) => inked(twinkle(x, y, size), luminous(PAINT.yellow), 3))

const trailhead: Draw = () =>
  layers(
    place(-130, -40, pennant(PAINT.red), { scale: 2.1, mirrored: true }),
    place(130, -40, pennant(PAINT.blue), { scale: 2.1 }),
    bunting([-130, -330], [130, -330], 24, 6),
    place(50, -10, signpost()),
    place(210, 6, rucksack()),
  )

const prize: Draw = () =>
  layers(
    place(230, -30, pennant(PAINT.yellow), { scale: 1.1 }),
    shadow(90, 0, 150),
    solid('M-20-110L-8-210Q90-240 188-210L200-110Z', shade(PAINT.wood), { outline: 6 }),
    glow(oval(90, -130, 150, 110), PAINT.yellow, 0.8),
    each([PAINT.pink, PAINT.teal, PAINT.yellow, PAINT.violet], (colour, index) =>
      solid(oval(20 + index * 47, -118 - (index % 2) * 14, 28), colour, { depth: 7 }),
    ),
    solid(slab(-24, -112, 228, 112, 12), PAINT.wood, {
      outline: 6,
      detail: line('M16-112V0M164-112V0', 20, PAINT.yellow),
    }),
    inked(star(90, -66, 26), PAINT.yellow),
    sparkles([0, -250, 20], [110, -280, 26], [200, -240, 14]),
  )

const camp: Draw = (daylight) =>
  layers(
    place(30, -70, tent(daylight), { scale: 0.95 }),
    place(240, -20, kettle()),
    place(90, -16, firePit(daylight), { scale: 0.9 }),
    place(26, -134, contentOf(flameSvg(), 'flame'), { scale: 0.64 }),
  )

const pedlar: Draw = (daylight) => {
  const hem = repeat(6, () => 'q-32 36-64 0')
  const awning = `M-70-400H230L272-310${hem}Z`
  const wheel = layers(
    line(oval(0, 0, 48), 22),
    rod(star(0, 0, 46, 6, 0), 5, PAINT.cream, 3),
    line(oval(0, 0, 48), 12, PAINT.red),
    inked(oval(0, 0, 11), PAINT.yellow),
  )
  return layers(
    shadow(80, -10, 210, 26),
    rod('M-70-150V-330M230-150V-330M230-110L300-140', 12, PAINT.wood),
    each([PAINT.leaf, PAINT.pink, PAINT.yellow], (colour, index) =>
      place(10 + index * 70, -316, herbs(colour), { scale: 0.55 }),
    ),
    place(-20, -160, jar(PAINT.teal), { scale: 0.8 }),
    place(60, -160, bottle(PAINT.pink), { scale: 0.7 }),
    place(160, -160, basket(berry(PAINT.orange)), { scale: 0.8 }),
    solid(slab(-90, -166, 340, 100, 12), PAINT.teal, {
      outline: 6,
      detail: line('M-90-150H250', 10, PAINT.yellow) + inked(star(80, -106, 24), PAINT.cream, 3),
    }),
    patterned(
      awning,
      6,
      fill(awning, PAINT.cream),
      repeat(3, (stripe) =>
        fill(`M${-70 + stripe * 100}-400h50L${-44 + stripe * 128}-280h-76Z`, PAINT.violet),
      ),
    ),
    place(262, -300, lantern(daylight), { scale: 0.7 }),
    place(-20, -62, wheel),
    place(180, -62, wheel),
  )
}

const tutor: Draw = () =>
  layers(
    shadow(100, -16, 160),
    rod('M0-20L60-400M200-20L140-400', 14, PAINT.wood),
    solid(slab(-50, -370, 300, 210, 12), PAINT.wood, { outline: 6 }),
    inked(slab(-30, -352, 260, 172), shade(PAINT.pine, 1.4)),
    line(
      `${oval(20, -230, 24)}M4-250l-2-18l14 12M36-250l2-18l-14 12M12-232v2M28-232v2` +
        'M50-270Q100-350 160-280M164-302l-2 24l-24-2M160-250l36 36M196-250l-36 36M64-204h60',
      5,
      PAINT.white,
    ),
    place(120, 0, books()),
    place(240, 0, toadstools(), { scale: 0.8 }),
  )

const wishingWell: Draw = () =>
  layers(
    place(230, -40, bush(PAINT.leaf, 4, PAINT.pink), { scale: 0.7 }),
    place(80, -20, well(), { scale: 1.5 }),
    sparkles([-70, -260, 18], [240, -220, 24], [250, -340, 14]),
  )

const ropeBridge: Draw = () =>
  layers(
    inked(
      'M-40-130Q80-170 220-130Q260-60 200 10Q80 40-30 10Q-80-60-40-130Z',
      shade(PAINT.bark, 0.6),
      5,
    ),
    fill('M-30-84Q80-120 216-84Q224-30 194 4Q80 32-24 4Q-48-40-30-84Z', '#4a3480'),
    rod('M-70-90V-240M250-90V-240', 16, PAINT.bark),
    rod('M-70-226Q90-120 250-226M-80-96Q90-30 260-96', 5, PAINT.earth, 3),
    repeat(9, (plank) => {
      const along = (plank + 0.5) / 9
      const board = solid(slab(-15, -34, 30, 68, 4), PAINT.wood, { outline: 4, depth: 5 })
      const pose = { turn: 18 - 36 * along }
      return plank === 5
        ? ''
        : place(-80 + 340 * along, -72 + 132 * along * (1 - along), board, pose)
    }),
    rod('M-86-20V-180M266-20V-180', 18, PAINT.bark),
    rod('M-86-166Q90-56 266-166M-10-126V-30M90-110V-10M190-126V-30', 5, PAINT.earth, 3),
    sparkles([280, -280, 22], [220, -310, 14]),
  )

const stray: Draw = () =>
  layers(
    place(130, -70, roundTree(PAINT.leaf, 4), { scale: 1.1 }),
    place(20, -60, bush(PAINT.leaf, 4, PAINT.blue)),
    patterned(
      'M-10-56H250L300 20H-60Z',
      5,
      fill('M-60-60H300V20H-60Z', PAINT.white),
      line(
        'M20-60L-10 20M90-60L80 20M160-60L170 20M226-60L256 20M-60-38H300M-60-4H300',
        18,
        PAINT.red,
        0.55,
      ),
    ),
    place(250, -4, basket(berry(PAINT.red)), { scale: 0.8 }),
  )

const magpie: Draw = () => {
  const feathers = '#4b4a7d'
  const bird = layers(
    solid('M30-50L170-110L180-76L50-20Z', PAINT.teal),
    rod('M-14 0V-30M14 0V-30', 4, PAINT.orange, 3),
    solid('M-56-90C-70-170 20-176 20-110Q80-80 56-40Q10 0-40-34Q-62-56-56-90Z', feathers, {
      detail: fill(oval(-24, -44, 42, 40), PAINT.white),
    }),
    solid('M-6-90Q50-100 76-44Q10-36-6-90Z', PAINT.blue, { outline: 4, depth: 6 }),
    line(oval(-92, -94, 15), 12) + line(oval(-92, -94, 15), 5, PAINT.yellow),
    inked('M-52-132L-100-112L-54-106Z', PAINT.orange),
    inked(oval(-28, -128, 11), PAINT.white, 3) + line('M-31-128v1', 9),
  )
  return layers(
    shadow(110, -6, 130),
    solid('M30-6Q56-60 50-170H170Q166-60 196-6Q110 10 30-6Z', PAINT.bark, {
      outline: 6,
      detail: line('M86-130v70M130-100v80', 4, shade(PAINT.bark, 1.4)),
    }),
    place(110, -190, bird, { scale: 1.1 }),
    each([PAINT.pink, PAINT.yellow, PAINT.blue], (colour, index) =>
      inked(star(46 + index * 64, -196, 20, 4 + index, 0.6), colour),
    ),
    solid(scalloped(110, -168, 100, 24, 14), PAINT.earth, { depth: 8 }),
    place(236, 4, toadstools(), { scale: 0.8 }),
    sparkles([-30, -330, 16], [250, -210, 16]),
  )
}

const hotSpring: Draw = () =>
  layers(
    place(200, -110, crag(PAINT.stone, 190, 210)),
    place(60, -120, crag(PAINT.stone, 150, 120)),
    inked(oval(90, -70, 190, 62), tint(PAINT.teal), 5),
    line(oval(110, -70, 70, 18) + 'M-40-70q20 14 50 16M200-50q24-4 36-16', 4, PAINT.white),
    repeat(7, (stone) =>
      place(-90 + stone * 60, -22 + 34 * Math.sin((stone / 6) * Math.PI), boulder(), {
        scale: cycle([0.5, 0.42], stone),
      }),
    ),
    solid('M84-92q16 6 34 0q-8-34 14-34t10 30q10 30-26 30t-32-26Z', PAINT.yellow, {
      outline: 4,
      depth: 5,
    }),
    inked('M146-116l16 6l-16 6Z', PAINT.orange, 3) + line('M134-114v1', 5),
    faded(
      0.8,
      each([0, 70, 190], (x) => line(`M${x}-130q-26-36 0-70t0-70t0-50`, 16, PAINT.white)),
    ),
  )

const whetstone: Draw = () =>
  layers(
    shadow(90, -6, 170),
    place(240, -30, barrel(), { scale: 0.7 }),
    solid(oval(80, -200, 116), PAINT.stone, {
      outline: 6,
      depth: 16,
      detail: line(oval(80, -200, 82) + oval(80, -200, 52), 4, shade(PAINT.stone)),
    }),
    rod('M-10-6L80-200L170-6M20-70H140', 18, PAINT.wood),
    rod('M80-200L150-240h50', 10, PAINT.red),
    inked(oval(80, -200, 17), PAINT.yellow),
    sparkles([-40, -310, 24], [-84, -280, 14], [-10, -356, 14]),
  )

const orchard: Draw = () =>
  layers(
    place(100, -30, roundTree(PAINT.leaf, 4), { scale: 1.3 }),
    each(
      [
        [0, -230],
        [50, -310],
        [100, -220],
        [140, -340],
        [170, -270],
        [214, -210],
      ] as const,
      ([x, y]) =>
        solid(oval(x, y, 19), PAINT.red, { outline: 4, depth: 6 }) +
        line(`M${x} ${y - 16}l4-10`, 4),
    ),
    rod('M190-10L140-190M240-14L184-196M180-50h48M168-94h46M156-138h46', 7, PAINT.wood),
    place(30, 6, basket(berry(PAINT.red))),
  )

const standingStone: Draw = () =>
  layers(
    shadow(100, -8, 150),
    solid('M10-6Q-6-220 40-360Q110-420 160-350Q206-200 190-6Q100 12 10-6Z', PAINT.stone, {
      outline: 6,
      depth: 22,
    }),
    glow(oval(96, -220, 130, 170), PAINT.teal, 0.6),
    line(
      'M96-260q16-2 14 16t-28 12t-10-40t56-6t2 68t-70 4M66-140l30 34l30-34M96-106v50',
      9,
      luminous('#d9fff6'),
    ),
    solid(scalloped(50, -14, 56, 20, 8), PAINT.leaf, { outline: 4, depth: 6 }),
    place(246, 0, cairn()),
    sparkles([-30, -300, 16], [240, -260, 20]),
  )

const triumph: Draw = () =>
  layers(
    place(-130, -40, pennant(PAINT.pink), { scale: 2.1, mirrored: true }),
    glow(oval(120, -250, 190), PAINT.yellow, 0.7),
    place(120, -10, drum(PAINT.red), { scale: 1.4 }),
    place(120, -130, trophy(), { scale: 1.7 }),
    sparkles([-10, -340, 22], [250, -370, 26], [270, -230, 16]),
  )

const rest: Draw = () =>
  layers(
    place(190, -50, signpost(), { scale: 1.5 }),
    place(70, -10, logSeat()),
    place(230, 8, rucksack()),
  )

const EVENTS: Record<EventId, Draw> = {
  'wishing-well': wishingWell,
  'rope-bridge': ropeBridge,
  stray,
  magpie,
  'hot-spring': hotSpring,
  whetstone,
  orchard,
  'standing-stone': standingStone,
}

const SET_PIECES = { trailhead, prize, camp, pedlar, tutor, triumph, rest, ...EVENTS }
export type SetPiece = keyof typeof SET_PIECES

/** What the player finds at a stop. */
export const setPieceSvg = (piece: SetPiece, daylight: Daylight): string =>
  svgDocument(
    640,
    480,
    place(300, 440, lit(daylight, SET_PIECES[piece](daylight)), { scale: 0.93 }),
  )

import type { HabitatId } from '@game/adventure/ids'
import { fill, glow, inked, line, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { oval, scalloped, slab, twinkle } from '@renderer/art/scenery/kit/shapes'
import { each, layers, place } from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'
import type { Area, Point } from '../../geometry'
import { archway, block, flame, GLOOM, shard } from './materials'
import type { Prop } from './prop'

const GOLD = '#ffe680'
const WATER = '#6cc6f2'
const SONG = '#ff9fd6'
const WISP = '#9ff5d2'
const IRON = '#5b5578'

/** All six keep within this square. */
const SECRET_BOX: Area = [-90, -156, 90, 24]

const glints = (...spots: Point[]): string =>
  each(spots, ([x, y], index) => inked(twinkle(x, y, 11 - index * 2), luminous(GOLD), 2))

const stone = (x: number, y: number, width: number, colour: string = PAINT.stone): string =>
  solid(oval(x, y, width, width * 0.3 + 4), colour, { outline: 3.2, depth: 6 })

function hollowOak(found: boolean): string {
  const trunk = 'M-58 4Q-34-8-34-50L-40-96H40L34-50Q34-8 58 4Q0 14-58 4Z'
  const hollow = found
    ? inked(archway(19, 54), luminous(GOLD), 3.5) +
      inked('M19 0V-36Q30-52 40-42V8Z', PAINT.red, 3) +
      solid('M-9-2a9 10 0 1 1 18 0Z', PAINT.orange, { outline: 2.5, depth: 3 })
    : inked(archway(19, 54), PAINT.red, 3.5) +
      line('M-6-50V0M6-50V0', 1.8, shade(PAINT.red, 1.4)) +
      inked(oval(11, -22, 3.4), PAINT.yellow, 2)
  return layers(
    shadow(6, 6, 72, 13),
    solid(trunk, PAINT.bark, {
      outline: 4,
      depth: 11,
      detail: line('M-26-84q4 20-2 44M24-82q-4 14 2 30', 2.2, shade(PAINT.bark, 1.4)),
    }),
    place(0, 4, hollow),
    solid(scalloped(0, -112, 72, 33, 11), PAINT.grass, { outline: 4, depth: 12 }),
    each([-40, 6, 42], (x) => inked(oval(x, -104 - (x % 5) * 4, 5, 6.5), PAINT.orange, 2.2)),
    rod('M-60 6V-6', 5, PAINT.cream, 2.5) + inked('M-73-5a13 13 0 0 1 26 0Z', PAINT.red, 2.5),
    found ? '' : glints([54, -52]),
  )
}

function sunkenBoat(found: boolean): string {
  const chest = layers(
    found ? inked('M-20-20L-16-44H16L20-20Z', shade(PAINT.red, 1.4), 3) : '',
    found ? inked(scalloped(0, -22, 16, 6, 6), luminous(GOLD), 2.2) : '',
    block(-21, found ? -20 : -32, 42, found ? 24 : 36, PAINT.red),
    inked(slab(-5, -19, 10, 11, 2), PAINT.yellow, 2.2),
  )
  const boat = layers(
    rod('M22-30V-118', 6, PAINT.wood, 3),
    inked('M26-116L66-72l-14 2l-4-9l-8 12l-14-2Z', PAINT.cream, 3),
    place(-16, -36, chest),
    solid('M-68-36Q0-24 70-44Q58 6 20 10H-50Z', PAINT.teal, {
      outline: 3.8,
      depth: 8,
      detail: line('M-64-20Q0-8 66-26M-56-4Q0 6 56-8', 2.2, shade(PAINT.teal, 1.4)),
    }),
  )
  return layers(
    inked(oval(0, -4, 84, 22), WATER, 3),
    place(0, -6, boat, { turn: -11 }),
    fill('M-72-2q12-12 24-2t24 0t24 0t24 0t24 0t22-2Q60 15 0 16T-72-2Z', WATER),
    line('M-72-2q12-12 24-2t24 0t24 0t24 0t24 0t22-2', 3.5, PAINT.white),
    found ? '' : glints([-54, -76]),
  )
}

function singingCrystal(found: boolean): string {
  const colour = found ? SONG : '#a99bd6'
  const note = line('M5 0V-22q10 2 10 12', 3) + inked(oval(0, 0, 6.5, 5), luminous(GOLD), 2.5)
  const pipes = [
    [-44, 48],
    [44, 48],
    [-25, 84],
    [25, 84],
    [0, 126],
  ] as const
  return layers(
    shadow(4, 6, 76, 12),
    found ? glow(oval(0, -66, 84, 84), SONG, 0.6) : '',
    each(pipes, ([x, height]) => place(x * 0.8, -10, shard(height, colour), { turn: x / 3 })),
    solid('M-66 6L-54-16L-22-20L0-14L26-22L56-14L66 6Q0 18-66 6Z', IRON, {
      outline: 3.5,
      depth: 7,
    }),
    line('M-13-72q4 5 9 0M4-72q4 5 9 0', 2.4),
    found ? fill(oval(0, -57, 4, 5.5), INK) : line('M-3-59h6', 2.4),
    found
      ? place(-62, -100, note, { turn: -12 }) + place(54, -116, note, { turn: 10 })
      : glints([52, -104]),
  )
}

function coldForge(found: boolean): string {
  const brick = '#b8695a'
  const anvil = 'M-30-34H22Q20-22 8-20V-10L16 0H-14L-6-10V-20Q-24-22-30-34Z'
  return layers(
    shadow(4, 6, 82, 13),
    block(-38, -140, 32, 56, brick, line('M-38-122h32M-38-106h32', 2, shade(brick, 1.4))),
    block(-43, -146, 42, 12, PAINT.stone),
    solid('M-74 2V-44Q-72-96-22-96T30-44V2Q-22 10-74 2Z', brick, {
      outline: 4,
      depth: 11,
      detail: line('M-74-22H30M-74-46H30M-70-70H26M-34-96v26M-60-70v24M14-70v24', 2, shade(brick)),
    }),
    place(-22, -6, inked(archway(27, 56), GLOOM, 3.5)),
    found
      ? place(-22, -8, flame(), { scale: 0.85 })
      : line('M-49-30Q-36-36-26-62M-45-46l22 14M-49-18Q-24-22-14-60', 1.6, PAINT.cream),
    place(58, 12, solid(anvil, tint(IRON), { outline: 3.2, depth: 5 })),
    found ? '' : glints([50, -72]),
  )
}

function wispLantern(found: boolean): string {
  const wisp = layers(
    glow(oval(0, -4, 26), WISP, 0.7),
    inked('M0 9C-15 9-13-8-2-11Q2-14 1-21C16-10 15 9 0 9Z', luminous(WISP), 2.4),
    fill(oval(-4, 0, 1.7, 2.2) + oval(4, 0, 1.7, 2.2), INK),
  )
  const lantern = layers(
    line('M0-14V0', 3),
    inked('M-17 12H17L20 52H-20Z', found ? luminous(tint(WISP, 1.6)) : GLOOM, 3.2),
    found ? place(0, 37, wisp) : fill(oval(-5, 36, 2, 3) + oval(5, 36, 2, 3), luminous(WISP)),
    inked('M-24 14L0-2L24 14Z', PAINT.violet, 3.2),
    inked(slab(-23, 50, 46, 8, 3), PAINT.violet, 3),
  )
  return layers(
    shadow(-14, 6, 56, 11),
    rod('M-30 0Q-44-50-30-96Q-20-146 14-138Q30-134 28-120', 10, PAINT.bark, 3.5),
    place(28, -108, lantern),
    solid(scalloped(-28, 0, 34, 12, 8), shade(PAINT.grass), { outline: 3.2, depth: 6 }),
    inked('M8-6H52Q50 12 30 12T8-6Z', PAINT.wood, 3),
    found
      ? each([20, 40, 30], (x, index) =>
          inked(oval(x, index > 1 ? -15 : -9, 6.5), PAINT.red, 2.4),
        ) + place(-64, -84, wisp, { turn: -14 })
      : glints([-62, -96]),
  )
}

function cairn(found: boolean): string {
  const flag = rod('M2-92V-148', 4, PAINT.wood, 2.5) + inked('M4-148L50-134L4-118Z', PAINT.red, 3)
  return layers(
    shadow(6, 6, 74, 13),
    stone(-30, -8, 36) + stone(32, -8, 34, shade(PAINT.stone)),
    place(0, -8, block(-15, -16, 30, 22, PAINT.blue, line('M-15-8h30', 2)), { turn: -5 }),
    stone(-2, -36, 46, tint(PAINT.stone)) + stone(4, -62, 33) + stone(-2, -82, 23, PAINT.white),
    found ? flag + stone(2, -98, 13, PAINT.yellow) : stone(60, 10, 13, PAINT.yellow),
    found ? '' : glints([52, -84]),
  )
}

const secret = (draw: (found: boolean) => string, colour: string) => {
  const prop = (found: boolean): Prop => ({
    art: () => draw(found),
    box: SECRET_BOX,
    feet: [[0, -4, 54, 14]],
    light: { colour, radius: found ? 190 : 110 },
  })
  return { hidden: prop(false), found: prop(true) }
}

/** Each habitat's secret, before and after it is opened. */
export const SECRET_PROPS: Record<HabitatId, { hidden: Prop; found: Prop }> = {
  fields: secret(hollowOak, GOLD),
  lake: secret(sunkenBoat, GOLD),
  caves: secret(singingCrystal, SONG),
  ridge: secret(coldForge, '#ff8a3d'),
  marsh: secret(wispLantern, WISP),
  summit: secret(cairn, GOLD),
}

import { fill, inked, line, patterned, rod, shadow, solid } from '../kit/brush'
import { PAINT, shade, tint, type Daylight } from '../kit/colour'
import { oval, scalloped, slab } from '../kit/shapes'
import { each, layers, place, repeat } from '../kit/svg'
import { halo, lampGlass } from './lights'

function archedWindow(daylight: Daylight): string {
  return (
    halo(daylight, 0, -10, 44) +
    inked('M-9 0V-13a9 9 0 0 1 18 0V0Z', lampGlass(daylight, PAINT.blue), 3) +
    line('M0 0V-22M-9-10H9', 1.5)
  )
}

/** A cottage about 150 wide, standing on the origin. */
export function cottage(daylight: Daylight, roof: string): string {
  const tiles = repeat(3, (row) => `M${-36 + row * 11} ${-100 + row * 16}${'q8 9 16 0'.repeat(8)}`)
  return layers(
    shadow(20, 2, 96, 11),
    fill(scalloped(48, -150, 10, 8, 6) + scalloped(64, -174, 15, 11, 7), PAINT.white, 0.75),
    solid(slab(30, -134, 18, 34, 3), PAINT.stone, { outline: 3.5, depth: 5 }),
    inked('M4 2V-60H74V-2Z', shade(PAINT.cream), 3.5),
    inked('M-66-1V-58L-30-106L6-58V2Z', PAINT.cream, 3.5),
    solid('M-30-114Q10-108 52-114Q64-76 86-52Q46-46 8-50Q-16-76-30-114Z', roof, {
      outline: 3.5,
      depth: 6,
      detail: line(tiles, 2, shade(roof, 1.3)),
    }),
    rod('M-30-111Q-48-76-73-52', 6, roof, 3),
    inked('M-42 0V-28a12 12 0 0 1 24 0V1Z', PAINT.bark, 3),
    place(-30, -56, archedWindow(daylight), { scale: 0.85 }),
    each([26, 55], (x) => place(x, -16, archedWindow(daylight))),
    fill(scalloped(-62, -4, 17, 11, 7) + scalloped(72, -3, 18, 10, 7), PAINT.leaf),
  )
}

/** A windmill whose sails reach 330 above the origin, where it stands. */
export function windmill(daylight: Daylight): string {
  const lattice = repeat(6, (bar) => `M0 ${-50 - bar * 17}h36`) + 'M18-34V-148'
  const sail = layers(
    patterned(
      'M2-34H30L38-148H2Z',
      3.5,
      fill('M0 0H40V-150H0Z', PAINT.white),
      line(lattice, 2, PAINT.wood),
    ),
    rod('M0 0V-154', 4, PAINT.bark, 2.5),
  )
  const stones = line(
    'M-40-30h14M-46-18h16M24-62h14M20-22h16M-30-124h12M26-50h10',
    4,
    shade(PAINT.cream, 1.5),
  )
  return layers(
    shadow(30, 2, 100, 13),
    solid('M-60 0Q-44-80-36-176H36Q44-80 60 0Q0 12-60 0Z', PAINT.cream, {
      outline: 4,
      depth: 24,
      detail: stones,
    }),
    inked('M-17 5V-28a15 15 0 0 1 30 0V6Z', PAINT.teal, 3.5),
    place(-1, -100, archedWindow(daylight), { scale: 1.1 }),
    line(
      'M-56-84Q0-72 56-84' + repeat(8, (post) => `M${-54 + post * 15.4} ${-80}v14`),
      3,
      shade(PAINT.bark),
    ),
    rod('M-58-68Q0-56 58-68', 5, PAINT.wood, 2.5),
    solid('M-48-170Q-42-222 0-238Q42-222 48-170Q0-158-48-170Z', PAINT.red, {
      outline: 4,
      depth: 12,
    }),
    repeat(4, (index) => place(-4, -188, sail, { turn: 32 + index * 90 })),
    inked(oval(-4, -188, 9), PAINT.yellow, 3.5),
  )
}

/** A village bell tower 230 tall, standing on the origin. */
export function bellTower(daylight: Daylight): string {
  return layers(
    solid('M-28 0L-25-140H25L28 0Z', PAINT.cream, { outline: 3.5, depth: 14 }),
    solid('M-36-136Q-10-170 0-222Q10-170 36-136Q0-128-36-136Z', PAINT.violet, { outline: 3.5 }),
    inked('M0-222v-22l22 7l-22 7', PAINT.red, 2.5),
    inked(oval(0, -108, 13), lampGlass(daylight, PAINT.white), 3),
    line('M0-116v8l6 3', 2),
    place(0, -58, archedWindow(daylight)),
  )
}

export function sailingBoat(): string {
  return layers(
    fill(oval(2, 5, 36, 4), '#3b8fd0', 0.5),
    inked('M2-14V-68Q28-44 30-14Z', PAINT.white, 2.5),
    inked('M-3-14V-56Q-12-30-26-14Z', PAINT.yellow, 2.5),
    inked('M-32-9H34Q28 4 16 4H-18Q-28 4-32-9Z', PAINT.red, 2.5),
  )
}

/** A hot-air balloon 190 tall, whose envelope is centred on the origin. */
export function airBalloon(daylight: Daylight): string {
  const envelope = 'M-16 76C-30 50-66 30-66-12C-66-92 66-92 66-12C66 30 30 50 16 76Z'
  const gores = layers(
    fill('M-11 76C-70-10-44-72 0-72S70-10 11 76Z', PAINT.cream),
    fill('M-4 76C-26-10-18-72 0-72S26-10 4 76Z', tint(PAINT.red, 0.3)),
    fill('M20-80Q84-10 6 76H80V-80Z', shade(PAINT.red, 2), 0.22),
  )
  return layers(
    line('M-15 76l4 22M15 76l-4 22', 2),
    solid(envelope, PAINT.red, { outline: 3.5, detail: gores }),
    halo(daylight, 0, 60, 90),
    solid(slab(-14, 96, 28, 22, 5), PAINT.wood, { outline: 3, depth: 5 }),
  )
}

/** A signpost 190 tall with two blank arms, standing on the origin. */
export function signpost(): string {
  const grain = line('M-30-4h44M-14 7h52', 2.5, shade(PAINT.wood))
  const board = solid('M-48-19H46L68 0L46 19H-48L-42 2Z', tint(PAINT.wood), {
    depth: 6,
    detail: grain,
  })
  return layers(
    shadow(12, 0, 44),
    rod('M0 0L3-186', 17, PAINT.bark, 5),
    place(10, -152, board, { turn: -7 }),
    place(-6, -104, board, { turn: -4, mirrored: true, scale: 0.9 }),
  )
}

/** A nesting box 100 tall, centred on the origin. */
export function birdhouse(): string {
  return layers(
    solid('M-34-18L0-48L34-18L27 42H-27Z', PAINT.yellow, { depth: 9 }),
    rod('M-44-12L0-52L44-12', 10, PAINT.red),
    inked(oval(0, -2, 11), shade(PAINT.bark, 2.4)),
    rod('M-7 24H7', 4, PAINT.wood, 3),
  )
}

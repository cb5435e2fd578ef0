import { VEHICLE_LENGTHS } from '@game/arcade/frogger/levels'
import type { VehicleKind } from '@game/arcade/frogger/state'
import { fill, inked, line, outwards, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, shade, tint, type Daylight } from '@renderer/art/scenery/kit/colour'
import { leafShape, oval, slab, star } from '@renderer/art/scenery/kit/shapes'
import {
  clipped,
  cycle,
  each,
  layers,
  mirroredPair,
  place,
  repeat,
} from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'
import { ART_SCALE, drawing, type Drawing } from './drawing'

// Vehicles are seen from the side, face right, and are exactly as long as the rules say.

/** How far below the middle of its lane a wheel touches the road. */
export const GROUND = 40
export const WHEEL_RADIUS = 24

interface Model {
  readonly colours: readonly string[]
  readonly wheels: readonly (readonly [x: number, radius: number])[]
  body(colour: string, variant: number, glass: string): string
}

function animal(fur: string, ear: string): string {
  return layers(
    mirroredPair(0, inked(ear, fur, 2.5)),
    inked(oval(0, 16, 11, 9), fur, 2.5),
    inked(oval(0, 0, 11.5, 10.5), fur, 2.5),
    fill(oval(0, -1, 1.9) + oval(7.5, -1, 1.9) + oval(4, 3.5, 2, 1.4), INK),
    fill(oval(-5, 4, 2.6, 2), PAINT.pink),
  )
}

const DRIVERS = [
  animal(PAINT.white, oval(5, -14, 3.6, 9)),
  animal(PAINT.wood, oval(8, -9, 4.5)),
  animal(PAINT.orange, 'M2-9L11-16L11-3Z'),
  animal(PAINT.stone, oval(10, -8, 6)),
] as const

const driver = (x: number, y: number, index: number): string => place(x, y, cycle(DRIVERS, index))
const pane = (path: string, glass: string, inside = ''): string =>
  fill(path, glass) + clipped(path, inside) + line(path, 3.5)
const panel = (path: string, colour: string, detail = ''): string =>
  solid(path, colour, { outline: 4.5, depth: 8, detail })

/** Lamps and bumpers for a body that reaches `reach` either side of the middle. */
function ends(reach: number): string {
  return layers(
    inked(oval(reach - 6, 6, 5.5, 6.5), luminous('#fff1a6'), 3),
    inked(oval(5 - reach, 6, 4, 5.5), luminous(PAINT.red), 3),
    mirroredPair(0, inked(slab(reach - 17, 18, 18, 9, 4), PAINT.cream, 3)),
  )
}

function apple(colour: string): string {
  return layers(
    place(1, -12, inked(leafShape(13, 6), PAINT.leaf, 2.5), { turn: 40 }),
    solid(oval(0, 0, 15, 14), colour, { outline: 3.5, depth: 5 }),
  )
}

export const MODELS: Readonly<Record<VehicleKind, Model>> = {
  car: {
    colours: [PAINT.red, PAINT.blue, PAINT.yellow, PAINT.pink],
    wheels: [
      [-35, 16],
      [35, 16],
    ],
    body: (colour, variant, glass) =>
      layers(
        panel(
          'M-66 25C-70 0-62-8-52-12C-46-54 26-56 36-12C58-10 69-2 66 25Z',
          colour,
          line('M-8-8V22M0 0h8', 3, shade(colour, 2)),
        ),
        pane('M-40-11Q-36-32-14-34V-11Z', glass),
        pane('M-6-35Q20-34 26-9H-6Z', glass, driver(7, -19, variant)),
        ends(67),
      ),
  },
  van: {
    colours: [PAINT.teal, PAINT.orange, PAINT.violet],
    wheels: [
      [-50, 16],
      [48, 16],
    ],
    body: (colour, variant, glass) =>
      layers(
        panel(
          'M-85 25V-28Q-85-46-66-46H46Q70-46 78-14Q88-6 85 25Z',
          colour,
          fill('M-90-50H90V-6H-90Z', PAINT.cream) + line('M-90-6H90M24-6V24', 3),
        ),
        repeat(2, (index) =>
          pane(
            slab(-70 + index * 44, -36, 36, 22, 7),
            glass,
            line(`M${index * 44 - 60}-14l14-22`, 5, PAINT.white, 0.7),
          ),
        ),
        pane('M24-37H46Q62-36 68-12H24Z', glass, driver(43, -21, variant + 1)),
        fill(star(-6, 8, 9), PAINT.cream),
        ends(86),
      ),
  },
  racer: {
    colours: [PAINT.red, PAINT.white, PAINT.violet],
    wheels: [
      [-42, 19],
      [44, 15],
    ],
    body: (colour, variant) =>
      layers(
        inked('M-68 4L-73-26H-52L-44 0Z', PAINT.yellow, 4),
        inked('M-16-12q-14-12-28-10l6 6l-6 6Z', PAINT.teal, 3),
        place(-6, -20, cycle(DRIVERS, variant), { scale: 1.3 }),
        inked('M14-4l3-17q13 4 17 19Z', '#c9f1ff', 3),
        panel(
          'M-70 26Q-76-6-44-8H-26Q-8 2 12-7Q66-4 73 16Q74 26 62 26Z',
          colour,
          line('M-74 10H74', 7, PAINT.yellow),
        ),
        inked(oval(2, 11, 10), PAINT.white, 3) + fill(star(2, 11, 7), PAINT.red),
        inked(oval(67, 11, 4.5), luminous('#fff1a6'), 3),
      ),
  },
  tractor: {
    colours: [PAINT.orange, PAINT.red, PAINT.blue],
    wheels: [
      [-33, 27],
      [40, 16],
    ],
    body: (colour, variant) =>
      layers(
        rod('M38-8V-30q0-6-6-8', 6, PAINT.stone, 3),
        place(-22, -34, cycle(DRIVERS, variant + 1), { scale: 1.2 }),
        inked('M-42-42H-2Q-10-45-12-48Q-22-60-32-48Q-34-45-42-42Z', PAINT.yellow, 3),
        line('M6-10L-2-22m-6 3l12-7', 4),
        panel(
          'M-20 24V-12H48Q61-12 61 2V24Z',
          colour,
          line('M18-2v12m9-12v12m9-12v12', 3, shade(colour, 2)),
        ),
        panel('M-62 8Q-62-22-33-22T-1 10Z', colour),
        inked(oval(57, 0, 5, 6), luminous('#fff1a6'), 3),
      ),
  },
  bus: {
    colours: [PAINT.yellow, PAINT.red],
    wheels: [
      [-84, 17],
      [82, 17],
    ],
    body: (colour, variant, glass) =>
      layers(
        panel(
          'M-135 25V-28Q-135-48-114-48H104Q134-48 135-6V25Z',
          colour,
          line('M-140 3H140', 8, PAINT.cream),
        ),
        repeat(5, (seat) =>
          pane(
            slab(-122 + seat * 41, -37, 33, 28, 7),
            glass,
            (seat + variant) % 3 ? driver(seat * 41 - 106, -18, seat + variant) : '',
          ),
        ),
        pane('M86-37H104Q122-36 124-9H86Z', glass, driver(103, -19, variant + 1)),
        ends(136),
      ),
  },
  lorry: {
    colours: [PAINT.blue, PAINT.teal, PAINT.pink],
    wheels: [
      [-108, 17],
      [-68, 17],
      [104, 17],
    ],
    body: (colour, variant, glass) =>
      layers(
        inked(slab(-144, 12, 240, 13), shade(PAINT.stone, 2), 4),
        each([1, 3, 5, 0, 2, 4, 6], (index) =>
          place(
            index * 28 - 126,
            index % 2 ? -34 : -26,
            apple(cycle([PAINT.red, PAINT.orange, PAINT.lime], variant)),
            { turn: index * 23 - 60 },
          ),
        ),
        panel(
          slab(-147, -22, 210, 38),
          PAINT.wood,
          line('M-150-9H70M-150 3H70', 2.5, shade(PAINT.wood, 1.8)) +
            line('M-120-24V18M-42-24V18M36-24V18', 8, PAINT.bark),
        ),
        panel(
          'M70 25V-34Q70-46 84-46H108Q124-46 130-12Q150-10 147 25Z',
          colour,
          line('M82 0h9', 3, shade(colour, 2)),
        ),
        pane('M81-36H106Q116-34 120-10H81Z', glass, driver(99, -19, variant + 2)),
        ends(148),
      ),
  },
}

/** One drawing for each colour that the model comes in, without its wheels. */
export function vehicle(kind: VehicleKind, daylight: Daylight): Drawing[] {
  const length = VEHICLE_LENGTHS[kind] * ART_SCALE
  const glass = daylight === 'day' ? '#c9f1ff' : luminous('#ffe2a0')
  return MODELS[kind].colours.map((colour, variant) =>
    drawing(
      length + 16,
      118,
      shadow(0, GROUND - 2, length / 2 + 4, 9),
      MODELS[kind].body(colour, variant, glass),
    ),
  )
}

export const WHEEL = drawing(
  56,
  56,
  inked(oval(0, 0, WHEEL_RADIUS - 2), tint(INK, 1.6), 5),
  inked(oval(0, 0, 12), PAINT.cream, 3),
  repeat(3, (spoke) => place(0, 0, line('M0 0V-8', 4, PAINT.wood), { turn: spoke * 120 })),
)

const LAMPLIGHT = luminous('#ffe9a0')

/** Shines to the right from the middle of its left edge. */
export const HEADLIGHT_BEAM = drawing(
  200,
  90,
  clipped(
    'M-100-7L100-45V45L-100 7Z',
    fill(
      oval(-100, 0, 200, 62),
      outwards([0, LAMPLIGHT, 0.75], [0.5, LAMPLIGHT, 0.3], [1, LAMPLIGHT, 0]),
    ),
  ),
)

import { fill, line, stitches } from '@renderer/art/scenery/kit/brush'
import { PAINT } from '@renderer/art/scenery/kit/colour'
import { slab } from '@renderer/art/scenery/kit/shapes'
import { each, layers, place } from '@renderer/art/scenery/kit/svg'
import { POSTER, type Livery } from '../../art/cabinet'
import { CROCODILE } from './creatures'
import type { Drawing } from './drawing'
import { LILY_PAD, log, RIPPLES } from './floats'
import { CHEERING_FROG, LEAPING_FROG, SEATED_FROG } from './frog'
import { GROUND, vehicle, WHEEL, WHEEL_RADIUS } from './vehicles'

const band = (top: number, colour: string): string =>
  fill(slab(0, top, POSTER.width, POSTER.height, 0), colour)

const artOf = (drawing: Drawing | undefined): string => drawing?.art ?? ''

function poster(): string {
  const wheels = each([-40, 40], (x) => place(x, GROUND - WHEEL_RADIUS, WHEEL.art))
  const car = (variant: number): string => artOf(vehicle('car', 'day')[variant]) + wheels
  return layers(
    band(0, '#58bdf3'),
    each([40, 150, 250], (x, index) => place(x, 56 + 6 * index, artOf(RIPPLES[0]), { scale: 0.4 })),
    place(236, 30, LILY_PAD.art, { scale: 0.42 }),
    place(236, 24, SEATED_FROG.art, { scale: 0.42 }),
    place(80, 30, artOf(CROCODILE.at(-1)), { scale: 0.44 }),
    place(170, 88, log(3).art, { scale: 0.5 }),
    band(118, PAINT.grass),
    line('M0 118H280', 3),
    band(150, '#8580a6'),
    line('M0 150H280', 3),
    stitches('M6 204H280', 4, PAINT.cream),
    place(50, 178, car(0), { scale: 0.55 }),
    place(234, 184, car(1), { scale: 0.55 }),
    place(140, 130, artOf(LEAPING_FROG.at(-1)), { scale: 0.92, turn: 8 }),
  )
}

export const LIVERY: Livery = {
  colour: '#6cc85f',
  trim: PAINT.yellow,
  poster,
  mascot: () => place(0, -24, CHEERING_FROG.art, { scale: 0.95 }),
}

import type { GUARDIAN_TWISTS } from '@game/duel/twists/guardians'
import { fill, line, rod } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { oval, scalloped, slab } from '../scenery/kit/shapes'
import { clipped, layers, mirroredPair, place } from '../scenery/kit/svg'
import { dot, flame, flat, gleam, shape } from './motifs'

/** A picture that runs to the edge of its badge. */
const landscape = (...art: string[]): string => clipped(oval(50, 50, 37), ...art)

export const GUARDIAN_EMBLEMS: Record<keyof typeof GUARDIAN_TWISTS, () => string> = {
  'wind-up': () =>
    place(
      50,
      50,
      layers(
        shape(slab(-5, -4, 10, 36, 2), PAINT.orange),
        flat(slab(-10, 14, 20, 7, 3), PAINT.yellow),
        mirroredPair(
          0,
          shape(oval(-15, -11, 15), PAINT.yellow) + flat(oval(-16, -11, 5.5), PAINT.cream),
        ),
        flat(oval(0, -8, 6), PAINT.orange),
      ),
      { turn: 20 },
    ),
  tide: () =>
    landscape(
      flat('M66 22A11 11 0 1 0 77 38A10 10 0 0 1 66 22Z', PAINT.yellow),
      shape(
        'M6 62C20 58 20 32 42 32C54 32 59 42 55 49C48 42 40 48 44 56C50 68 70 58 94 58V94H6Z',
        PAINT.blue,
        gleam('M25 50Q30 38 42 38'),
      ),
      flat('M6 74Q17 66 28 74T50 74T72 74T94 74V94H6Z', shade(PAINT.blue)),
    ),
  'stone-hide': () =>
    shape(
      'M20 56L28 30L52 20L75 31L81 58L66 78L34 78Z',
      PAINT.stone,
      line('M28 30L38 46L20 56M38 46L42 64L34 78M75 31L66 50L81 58', 2.5, shade(PAINT.stone, 2.4)) +
        rod('M53 20L48 36L59 46L51 58L58 70', 3, PAINT.yellow, 2),
    ),
  'hot-ground': () =>
    landscape(
      flame(27, 66, 0.65, -10),
      flame(73, 66, 0.65, 10),
      flame(50, 64, 1.15),
      shape(
        'M6 66Q50 54 94 66V94H6Z',
        shade(PAINT.bark),
        line('M30 64L38 73L33 82M38 73L54 75L60 62M54 75L62 86', 3, PAINT.orange),
      ),
    ),
  mire: () =>
    landscape(
      rod('M70 64V34', 2, PAINT.pine, 2),
      flat(slab(65, 24, 10, 20, 5), PAINT.bark),
      shape('M6 60Q28 52 50 58T94 58V94H6Z', PAINT.pine),
      line(oval(46, 70, 22, 6), 2.5, PAINT.lime),
      shape('M30 68A16 17 0 1 1 62 68Q46 74 30 68Z', PAINT.lime, gleam('M37 60Q38 55 43 53')),
      flat(oval(32, 36, 6), PAINT.lime),
      flat(oval(48, 28, 4), PAINT.lime),
    ),
  'thin-air': () =>
    landscape(
      shape(
        'M12 86L50 20L88 86Z',
        PAINT.violet,
        flat('M50 14L68 48L58 43L51 52L44 43L33 48Z', PAINT.white),
      ),
      flat(scalloped(32, 76, 24, 11, 8), PAINT.white),
      flat(scalloped(70, 80, 22, 11, 8), tint(PAINT.blue, 3)),
      line('M19 42H31M23 34H35M69 38H79', 3, PAINT.blue),
    ),
  echoes: () =>
    layers(
      fill(oval(50, 50, 37), shade(PAINT.violet, 2.6)),
      mirroredPair(
        50,
        line('M35 38Q27 50 35 62', 4.5, PAINT.yellow) + line('M27 30Q13 50 27 70', 4.5, PAINT.pink),
      ),
      dot(50, 50, 8, PAINT.white),
      dot(50, 24, 2, PAINT.white),
      dot(50, 76, 2, PAINT.white),
    ),
}

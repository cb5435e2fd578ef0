import type { CharmId } from '@game/duel/twists/charms'
import { fill, inked, line, rod, stitches } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { oval, scalloped, slab, star } from '../scenery/kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../scenery/kit/svg'
import { dot, drop, flame, flat, gleam, leaf, shape, spark } from './motifs'

/** For a drawing that is made upright about the origin. */
const tilted = (turn: number, ...art: string[]): string => place(50, 50, layers(...art), { turn })

const burr = (x: number, y: number): string => inked(star(x, y, 9, 8, 0.55), PAINT.lime, 2)

export const CHARM_EMBLEMS: Record<CharmId, () => string> = {
  'flint-shield': () =>
    shape(
      'M48 20L74 29C74 56 66 72 48 83C30 72 22 56 22 29Z',
      PAINT.stone,
      line('M48 20L42 46L22 40M42 46L54 60L48 83M54 60L72 50', 2.5, shade(PAINT.stone, 2.4)),
    ) + spark(70, 30, 17),
  'burr-coat': () =>
    layers(
      shape(
        'M38 22H62L76 32L85 58L73 62L68 48L71 80H29L32 48L27 62L15 58L24 32Z',
        PAINT.wood,
        line('M50 34V80', 3),
      ),
      flat('M38 22L42 38L50 32L58 38L62 22Z', PAINT.cream),
      burr(39, 54),
      burr(61, 68),
      burr(71, 36),
    ),
  'coiled-spring': () =>
    tilted(
      14,
      repeat(4, (coil) => rod(oval(0, 19 - coil * 12, 18, 7), 4, PAINT.white, 2.5)),
      shape(oval(0, -23, 23, 8), PAINT.red),
    ),
  'moss-pillow': () =>
    layers(
      shape(
        'M17 30Q50 38 83 30Q76 52 83 74Q50 68 17 74Q24 52 17 30Z',
        PAINT.grass,
        stitches('M29 41Q50 44 71 41Q68 52 71 63Q50 61 29 63Q32 52 29 41Z', 1.8, PAINT.pine),
      ),
      inked(scalloped(64, 32, 10, 10, 6), PAINT.white, 2.5),
      dot(64, 32, 4, PAINT.orange),
    ),
  'evening-bell': () =>
    tilted(
      14,
      rod(oval(0, -28, 5), 2, PAINT.orange, 2.5),
      flat(oval(4, 24, 7), PAINT.orange),
      shape(
        'M-27 21Q-17 11-17-6C-17-30 17-30 17-6Q17 11 27 21Z',
        PAINT.yellow,
        line('M-22 13H22', 3, PAINT.orange) + gleam('M-9 2V-6Q-9-14-4-16'),
      ),
    ),

  tinderbox: () =>
    layers(
      flame(52, 54, 0.95),
      shape(slab(24, 52, 52, 25, 4), PAINT.teal, line('M24 60H76', 3)),
      flat(slab(45, 57, 10, 11, 2), PAINT.yellow),
    ),
  'hot-pepper': () =>
    layers(
      rod('M66 32Q66 21 76 19', 3.5, PAINT.leaf, 2.5),
      shape(
        'M52 34C62 24 80 34 76 50C70 76 40 86 17 70C40 68 48 54 52 34Z',
        PAINT.red,
        gleam('M58 46Q56 56 49 62'),
      ),
      flat('M51 34Q66 22 77 42L67 38L63 43L59 36Z', PAINT.leaf),
    ),
  wildfire: () =>
    flame(26, 68, 0.6, 8) +
    flame(70, 76, 1.2, 8) +
    flame(45, 79, 0.85, 8) +
    line('M27 36Q38 18 56 27M50 19L56 27L47 31', 3.5),
  bellows: () =>
    tilted(
      -35,
      mirroredPair(0, rod('M-8 16L-15 33', 5, PAINT.bark, 2.5)),
      flat('M-5-16L-2-37H2L5-16Z', PAINT.yellow),
      shape('M-6-18H6C30 6 22 24 0 24C-22 24-30 6-6-18Z', PAINT.red),
      flat('M0-8C15 8 12 16 0 16C-12 16-15 8 0-8Z', PAINT.wood),
    ),
  'toasting-fork': () =>
    layers(
      flame(67, 82, 0.65),
      tilted(
        38,
        rod('M0 36V4M-7-34V-4Q0 10 7-4V-34', 2.5, PAINT.stone, 2.2),
        shape(slab(-4.5, 18, 9, 20, 4), PAINT.bark),
        shape(slab(-16, -28, 32, 22, 7), PAINT.white, fill(oval(16, -14, 10, 14), PAINT.wood)),
      ),
    ),

  'penny-whistle': () =>
    tilted(
      42,
      shape(
        'M-7 37V-28L-4-38H4L7-28V37Z',
        PAINT.teal,
        flat(slab(-9, -40, 18, 20, 1), PAINT.red) + each([-8, 3, 14, 25], (y) => dot(0, y)),
      ),
    ) +
    line('M35 40V21Q38 27 44 27', 3.5) +
    dot(30, 40, 6),
  'firefly-jar': () =>
    layers(
      shape(
        'M37 28H63Q74 36 74 46V72Q74 82 64 82H36Q26 82 26 72V46Q26 36 37 28Z',
        shade(PAINT.blue, 2.6),
      ),
      each(
        [
          [41, 50],
          [61, 56],
          [46, 70],
        ] as const,
        ([x, y]) => fill(oval(x, y, 9), PAINT.lime, 0.4) + dot(x, y, 4.5, PAINT.yellow),
      ),
      shape(slab(33, 19, 34, 12, 3), PAINT.wood),
    ),
  'lightning-rod': () =>
    layers(
      rod('M38 68V32', 3, PAINT.stone, 2.5),
      shape('M20 78L38 60L58 78Z', PAINT.red),
      flat(oval(38, 30, 6), PAINT.orange),
      flat('M66 16L48 46H60L54 70L82 36H68L78 20Z', PAINT.white),
    ),
  'early-bird': () =>
    layers(
      line('M45 70V82M56 70V82', 3),
      flat('M72 34L87 39L72 46Z', PAINT.orange),
      shape(
        'M15 38L40 46C38 18 76 18 75 44C75 80 26 84 15 38Z',
        PAINT.blue,
        fill(oval(66, 60, 15), PAINT.orange),
      ),
      flat('M30 52Q46 48 52 54Q46 70 30 52Z', tint(PAINT.blue, 2)),
      dot(62, 37, 3.2),
    ),
  'skipping-stone': () =>
    layers(
      flat(oval(48, 68, 31, 11), PAINT.blue),
      line(oval(42, 68, 14, 4), 2.5, PAINT.white),
      stitches('M18 48Q32 42 41 66Q45 48 54 42', 2.5, shade(PAINT.blue, 3)),
      place(65, 34, shape(oval(0, 0, 17, 10), PAINT.stone), { turn: -20 }),
    ),

  'dust-cloud': () =>
    layers(
      line('M14 44H26M12 55H22M18 66H28', 3.5),
      shape(
        scalloped(56, 52, 26, 21, 8),
        PAINT.earth,
        line('M48 58Q42 46 55 43Q67 43 65 54Q62 60 56 55', 3, PAINT.bark),
      ),
      flat(oval(32, 27, 4.5), PAINT.earth),
    ),
  'splash-boots': () =>
    layers(
      flat(oval(50, 76, 28, 8), PAINT.blue),
      shape(
        'M32 22H58L57 50C80 52 78 64 77 74H31Z',
        PAINT.yellow,
        flat('M26 67H82V78H26Z', PAINT.red) + line('M32 31H58', 3),
      ),
      drop(20, 54, -30),
      drop(75, 38, 30),
    ),
  whetstone: () =>
    layers(
      rod('M49 50L33 80M49 50L65 80', 4, PAINT.wood, 2.5),
      shape(oval(49, 47, 25), PAINT.stone, line(oval(49, 47, 17), 2, shade(PAINT.stone, 2))),
      rod('M49 47L36 56H26', 3, PAINT.red, 2.5),
      flat(oval(49, 47, 5), PAINT.wood),
      spark(73, 27, 13),
    ),
  'picnic-basket': () =>
    layers(
      rod('M30 50C28 14 72 14 70 50', 4, PAINT.wood, 2.5),
      flat(oval(58, 44, 9), PAINT.red),
      shape(
        'M20 48H80L72 78H28Z',
        PAINT.wood,
        line('M22 59H78M24 69H76M38 48L40 78M50 48V78M62 48L60 78', 2, shade(PAINT.wood, 2)),
      ),
      flat('M24 46H54L38 66Z', PAINT.white),
      dot(34, 51, 2.4, PAINT.red),
      dot(44, 51, 2.4, PAINT.red),
      dot(39, 58, 2.4, PAINT.red),
    ),
  'banana-skin': () =>
    layers(
      mirroredPair(50, shape('M48 40C40 64 28 66 14 60C20 80 44 76 54 54Z', PAINT.yellow)),
      shape(
        'M46 26H55C66 52 62 72 48 83C36 66 40 48 46 26Z',
        PAINT.yellow,
        dot(50, 62, 1.8, PAINT.bark) + dot(54, 52, 1.4, PAINT.bark),
      ),
      flat('M46 27L47 18H56L55 27Z', PAINT.bark),
    ),

  'magic-hat': () =>
    layers(
      shape(oval(50, 70, 33, 10), shade(PAINT.blue, 2)),
      shape(
        'M31 68C38 50 40 24 58 18Q70 18 76 30Q66 26 62 32L69 68Q50 77 31 68Z',
        shade(PAINT.blue),
        flat('M28 58Q50 68 72 58V80H28Z', PAINT.yellow) + fill(star(52, 46, 7), PAINT.white),
      ),
      spark(26, 36, 10),
    ),
  'magpie-feather': () =>
    tilted(
      35,
      shape(
        'M0 24C-20 14-18-4-16-10L-9-6L-14-17Q-10-32 0-39C18-24 20-4 16 4L9 4L14 12Q9 21 0 24Z',
        PAINT.white,
        fill('M-22-42H22V-8L0 0L-22-8Z', PAINT.teal) +
          fill('M-22-42H22V-24L0-16L-22-24Z', shade(PAINT.blue, 3)),
      ),
      line('M0-14V37', 3),
    ) + spark(72, 68, 10),
  'empty-pockets': () =>
    layers(
      shape(
        'M25 42H69V66L47 81L25 66Z',
        PAINT.blue,
        stitches('M31 52V63L47 74L63 63V52', 1.8, PAINT.white),
      ),
      flat(slab(22, 38, 50, 9, 3), tint(PAINT.blue, 2)),
      place(
        66,
        25,
        mirroredPair(0, flat('M0 0C-6-14-18-8-12 1C-14 9-3 11 0 0Z', PAINT.cream)) +
          line('M0-5V6', 3.5),
        { turn: 25 },
      ),
      line('M42 33Q42 27 48 27', 2.5),
    ),
  tripwire: () =>
    layers(
      flat(oval(50, 73, 31, 8), PAINT.grass),
      mirroredPair(50, shape('M20 32H32V70L26 76L20 70Z', PAINT.wood)),
      rod('M19 44Q50 52 81 44', 2.5, PAINT.red, 2.2),
      mirroredPair(50, rod('M50 48C38 28 32 44 50 48L43 60', 2, PAINT.red, 2)),
    ),
  'spider-silk': () =>
    layers(
      ...[33, 19].map((reach) => rod(star(48, 46, reach, 6, 0.78), 1.4, PAINT.white, 1.2)),
      repeat(3, (strand) =>
        place(48, 46, rod('M0-35V35', 1.4, PAINT.white, 1.2), { turn: strand * 60 }),
      ),
      mirroredPair(62, line('M55 60L47 56M54 66H45M55 71L48 77', 3)),
      flat(oval(62, 66, 10), shade(PAINT.violet, 3)),
      dot(58, 65, 2.4, PAINT.white),
      dot(66, 65, 2.4, PAINT.white),
    ),

  'nettle-tea': () =>
    layers(
      flat(oval(48, 75, 28, 6), PAINT.teal),
      rod('M68 51C86 46 84 68 64 66', 3, PAINT.white, 2.5),
      shape('M23 46H71C71 84 23 84 23 46Z', PAINT.white, line('M26 62Q47 70 68 62', 4, PAINT.teal)),
      flat(oval(47, 46, 24, 6), PAINT.lime),
      leaf(46, 46, 28, 22),
      leaf(44, 46, 22, -40),
    ),
  'honey-pot': () =>
    layers(
      rod('M54 34L70 18', 3.5, PAINT.wood, 2.5),
      shape(
        'M34 36H66C86 52 76 80 64 80H36C24 80 14 52 34 36Z',
        PAINT.bark,
        flat(
          'M18 34H82V50Q72 48 70 54Q64 60 61 51Q54 48 53 62Q47 70 42 61Q42 48 34 54Q28 58 18 50Z',
          PAINT.yellow,
        ),
      ),
      shape(slab(29, 29, 42, 10, 5), PAINT.wood),
    ),
  'last-straw': () =>
    tilted(
      24,
      rod('M0 36V-8M0 24Q10 20 15 10', 2.5, PAINT.yellow, 2.2),
      each([8, -4, -16], (y) =>
        mirroredPair(0, place(0, y, inked(oval(0, -9, 5, 9), PAINT.yellow, 2.5), { turn: 48 })),
      ),
      inked(oval(0, -28, 5, 9), PAINT.yellow, 2.5),
    ),
  'tin-drum': () =>
    layers(
      shape(
        'M23 46V70C23 84 77 84 77 70V46Z',
        PAINT.red,
        line('M23 52L33 76L43 56L55 79L66 55L77 72', 3, PAINT.white),
      ),
      shape(oval(50, 46, 27, 10), PAINT.cream),
      mirroredPair(
        50,
        rod('M25 22L41 38', 2.5, PAINT.wood, 2.2) + flat(oval(42, 39, 4.5), PAINT.white),
      ),
    ),
  slingshot: () =>
    tilted(
      -14,
      rod('M0 33V10M-19-25Q-20 4 0 10Q20 4 19-25', 7, PAINT.wood, 3),
      rod('M-19-20Q0 0 19-20', 2.5, PAINT.red, 2),
      shape(oval(0, -16, 7.5), PAINT.stone),
      line('M-4 19H4M-4 25H4', 2.5),
    ),
}

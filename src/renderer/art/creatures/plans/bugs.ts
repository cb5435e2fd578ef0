import { INK } from '../../type-colours'
import { at } from '../drawing/geometry'
import { copies, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { shade, tint } from '../drawing/tones'
import { leaf } from '../parts/motifs'
import { arm, leg, plated } from './limbs'
import { byStage, type Kit, type Pose } from './plan'

/** A caterpillar that rears up to look at you. */
export function grub(kit: Kit): Pose {
  const segment = (colour: string): Drawing => [
    solid(kit.accent, '-10,20,6 -12,29,6 | 8,20,6 8,30,6'),
    solid(colour, '0,0,25,27', patch(kit.belly, '-6,26,28,14'), patch(kit.accent, '9,-6,6')),
  ]
  return {
    body: [
      put(at(80, -44, 0.62, -40), segment(kit.coat)),
      put(at(60, -27, 0.8, -12), segment(kit.coat)),
      copies(segment(kit.coat), at(30, -32, 0.95), at(-4, -35, 1.02, 6), at(-26, -62, 1, 62)),
    ],
    head: at(-30, -114, byStage(kit, 1.04, 0.96, 0.9), -8),
    tail: at(88, -52, 0.55, -30),
    hiddenBack: at(36, -52, 0.7, 0),
    wings: [at(-6, -66, 0.55, -6), at(2, -58, 0.6, 24)],
  }
}

/** Tucked up in a wrap of leaves, with only the head out. */
export function cocoon(kit: Kit): Pose {
  const wrap = line(
    '-50,-84 0,-62 50,-76 | -50,-40 0,-44 50,-62 | -40,-34 0,-18 50,-26',
    shade(shade(kit.element)),
  )
  return {
    body: solid(
      kit.element,
      '-4,-126 38,-104 48,-58 38,-24 56,-6! 14,0 -30,-20 -48,-68 -38,-108',
      wrap,
      kit.markings(at(0, -50, 0.8)),
    ),
    front: copies(leaf(tint(kit.element)), at(-2, -70, 1, -62, -1), at(-6, -70, 1.1, 62)),
    head: at(-6, -126, 0.92, -10),
    tail: at(44, -14, 0.6),
    wings: [at(-30, -70, 0.5, -30, -1), at(34, -66, 0.55, 30)],
  }
}

/** A small body hung between big wings: moths, bees, bats and sprites. */
export function flutterer(kit: Kit): Pose {
  const size = byStage(kit, 0.8, 1, 1.15)
  return {
    body: put(at(0, -90, size), [
      leg(kit, '-6,52,8 -14,72,6.5'),
      arm(kit, '-14,16,7 -34,26,6.5'),
      solid(
        kit.coat,
        '-2,-10 24,8 34,42 20,66 -10,60 -26,28',
        patch(kit.belly, '-10,30,15,24'),
        kit.markings(at(4, 36, 0.62, -14)),
      ),
      leg(kit, '~14,56,9 14,76,6.5'),
      arm(kit, '~16,16,7 6,32,6.5'),
    ]),
    head: at(-4, -118, byStage(kit, 1, 0.92, 0.86), -7),
    hand: at(-36 * size, -90 + 26 * size, 0.8, -20),
    tail: at(26 * size, -90 + 50 * size, 0.8, 16),
    wings: [at(-16, -74, size * 0.94, -14, -1), at(16, -74, size, 12)],
  }
}

/** Upright on thin legs, with a long abdomen and bladed arms. */
export function mantis(kit: Kit): Pose {
  const blade = (colour: string): Drawing => [
    solid(colour, '0,0,7 -20,18,6 -38,-8,7'),
    solid(
      kit.belly,
      '-32,-14 -54,-18 -72,6 -70,44! -60,22! -54,24! -52,10! -45,11! -42,0',
      patch(kit.accent, '-74,36,16,30'),
    ),
  ]
  return {
    body: [
      solid(
        kit.far,
        '0,-56,7 -28,-46,6 -32,-6,4.5 | -32,-5,4.5 -42,-4,4 | 24,-56,7 52,-40,5 62,-6,4',
      ),
      put(at(-18, -116, 0.95, 16), blade(kit.far)),
      solid(
        kit.coat,
        '4,-64,15 44,-64,25 84,-88,5',
        line('28,-92 24,-36 | 48,-94 52,-38 | 64,-96 76,-54', kit.accent, 5),
      ),
      solid(
        kit.coat,
        '-10,-124,17 -6,-96,20 4,-62,15',
        plated(kit.belly, '-18,-92,13,36,-10', at(-14, -92, 0.6)),
      ),
      solid(kit.coat, '~8,-58,9 22,-36,6.5 10,-5,5 | 10,-4,5 -2,-3,4'),
      put(at(6, -104, 0.9, -22), blade(kit.coat)),
    ],
    head: at(-14, -156, byStage(kit, 1.05, 0.95, 0.88), 8),
    wings: [at(6, -112, 0.85, -12), at(8, -104, 0.95, 12)],
  }
}

/** Wide and low, with a face on its shell and one claw bigger than the other. */
export function crab(kit: Kit): Pose {
  const claw = solid(
    kit.accent,
    '0,6 -22,-10 -24,-38 -6,-58! -4,-40 2,-28! 10,-38 12,-52! 26,-32 20,-6',
    patch(kit.belly, '2,-58,30,16'),
  )
  const legs = solid(
    kit.far,
    '30,-36,7 62,-38,6 76,-10,3 | 26,-30,7 50,-24,6 56,-3,3 | 16,-26,7 30,-16,6 32,-1,3',
  )
  return {
    body: [
      copies(legs, at(0, 0), at(-2, -2, 0.95, 0, -1)),
      solid(kit.far, '-40,-54,8 -66,-62,7 -72,-82,8 | 40,-54,8 66,-58,7 74,-76,7'),
      copies(
        claw,
        at(-72, -82, byStage(kit, 0.8, 1.1, 1.35), -12),
        at(74, -76, byStage(kit, 0.66, 0.72, 0.85), 18, -1),
      ),
      solid(
        kit.coat,
        '0,-100 42,-88 60,-58 42,-26 -2,-18 -44,-26 -60,-58 -42,-88',
        patch(kit.belly, '-6,-18,52,20'),
        kit.markings(at(16, -62, 0.8)),
      ),
    ],
    head: at(0, -62, 0.95),
    crown: at(0, -60, 0.92),
    hiddenBack: at(2, -88, 1.05, -4),
  }
}

/** A domed shield with a face under its rim, on many small legs. */
export function crawler(kit: Kit): Pose {
  return {
    body: [
      copies(
        solid(kit.far, '0,-28,7 -8,-14,6 -6,-2,3.4'),
        at(-46, 0),
        at(-16, 2),
        at(34, 2, 1, 0, -1),
        at(58, 0, 1, 0, -1),
      ),
      copies(
        solid(kit.accent, '0,0,26,36', line('-4,-30 8,0 2,30', tint(kit.accent), 3)),
        at(68, -40, 0.62, 20),
        at(48, -50, 0.92, 14),
        at(22, -58, 1.15, 8),
      ),
      solid(kit.coat, '-22,-48,48,34', patch(kit.belly, '-28,-20,40,16')),
    ],
    front: solid(
      kit.accent,
      '-82,-50! -66,-92 -22,-112 24,-94 44,-40! 18,-68 -24,-77 -60,-70',
      patch(tint(kit.accent), '-36,-96,5 | -12,-98,6 | 10,-86,4'),
      line('-70,-72 -24,-84 24,-72', INK, 1.4),
    ),
    head: at(-20, -52, 0.84),
    crown: at(-20, -72, 0.9),
    tail: at(76, -34, 0.8, -10),
    hiddenBack: at(36, -92, 0.75, 24),
  }
}

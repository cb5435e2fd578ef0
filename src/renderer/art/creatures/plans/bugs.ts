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
      '-4,-110 34,-96 48,-58 38,-24 56,-6! 14,0 -30,-20 -48,-64 -38,-98',
      wrap,
      kit.markings(at(0, -50, 0.8)),
    ),
    front: copies(leaf(tint(kit.element)), at(-2, -70, 1, -62, -1), at(-6, -70, 1.1, 62)),
    head: at(-6, -132, 0.92, -10),
    tail: at(44, -14, 0.6),
    wings: [at(-30, -70, 0.5, -30, -1), at(34, -66, 0.55, 30)],
  }
}

/** Nearly all wing, with a ringed body that curls under. */
export function moth(kit: Kit): Pose {
  const span = byStage(kit, 0.95, 1.1, 1.2)
  return {
    body: [
      solid(
        kit.coat,
        '0,-84,20 4,-46,22 18,-12,8',
        line('-20,-50 4,-44 28,-54 | -14,-28 10,-26 30,-38', kit.belly, 5),
      ),
      arm(kit, '~-18,-72,6.5 -11,-58,6'),
      arm(kit, '~18,-72,6.5 9,-58,6'),
    ],
    airborne: true,
    head: at(-3, -120, 0.88, -7),
    wings: [at(-10, -72, span * 0.95, 4, -1), at(10, -72, span, -2)],
  }
}

/** Flies nose first, ahead of a fat striped abdomen. */
export function hornet(kit: Kit): Pose {
  const stripes = patch(kit.accent, '34,-106,7 40,-66,8 14,-24,7 | 68,-96,7 70,-54,8 46,-14,7')
  return {
    body: [
      arm(kit, '-30,-70,8 -56,-56,7.5'),
      solid(kit.far, '-8,-48,6 -16,-28,5 -10,-14,6'),
      solid(kit.element, '38,-58,50,39,22', stripes),
      solid(kit.coat, '-12,-72,30', patch(kit.belly, '-22,-62,16,20')),
      solid(kit.coat, '~2,-52,7 2,-28,5.5 10,-14,6.5'),
      arm(kit, '~-4,-72,8 -22,-56,7.5'),
    ],
    airborne: true,
    head: at(-28, -118, byStage(kit, 1.05, 0.96, 0.9), -8),
    hand: at(-60, -54, 0.95, -24),
    tail: at(80, -40, 0.9, 14),
    wings: [at(2, -92, 0.9, -22), at(10, -88, 0.95, 2)],
  }
}

/** Upright on thin legs, with a long abdomen and bladed arms. */
export function mantis(kit: Kit): Pose {
  const blade = (colour: string): Drawing => [
    solid(colour, '0,0,8 -22,14,7 -44,-8,8'),
    solid(
      kit.belly,
      '-36,-12 -58,-24 -84,-2 -84,42! -72,22! -65,25! -62,10! -54,12! -48,2',
      patch(kit.accent, '-92,20,17,44'),
    ),
  ]
  const shin = (colour: string): Drawing =>
    solid(colour, '0,-56,8 22,-48,6 30,-6,4.5 | 30,-5,5 38,-4,4')
  return {
    body: [
      copies(shin(kit.far), at(-2, -2, 1, 0, -1), at(34, 0, 0.95)),
      put(at(-18, -108, 0.9, 24), blade(kit.far)),
      solid(
        kit.coat,
        '4,-62,15 44,-64,25 84,-88,5',
        line('28,-92 24,-36 | 48,-94 52,-38 | 64,-96 76,-54', kit.accent, 5),
      ),
      put(at(6, 2, 1, 0, 0.6), shin(kit.coat)),
      solid(
        kit.coat,
        '-8,-118,19 -6,-92,23 4,-62,17',
        plated(kit.belly, '-18,-88,15,36,-10', at(-14, -88, 0.6)),
      ),
      put(at(8, -92, 0.86, -14), blade(kit.coat)),
    ],
    head: at(-8, -152, byStage(kit, 1.05, 0.98, 0.92), 8),
    hiddenBack: at(46, -82, 0.8, -8),
    wings: [at(10, -106, 0.85, -4), at(10, -98, 0.95, 18)],
  }
}

/** Upright and armoured, with four arms and its wing cases ajar. */
export function beetle(kit: Kit): Pose {
  const wingCase = solid(
    kit.accent,
    '10,-126! 58,-112 82,-64 72,-18! 30,-46',
    line('50,-104 68,-66 66,-36', tint(kit.accent), 3),
  )
  return {
    body: [
      copies(wingCase, at(0, 0), at(0, 0, 0.96, 0, -1)),
      leg(kit, '-16,-40,12 -32,-28,9 -34,-12,10'),
      arm(kit, '-30,-66,8 -52,-58,6.5 -62,-46,7.5'),
      arm(kit, '-30,-98,10 -64,-98,8 -80,-120,10'),
      solid(
        kit.coat,
        '0,-128 38,-104 44,-58 0,-20 -42,-58 -36,-104',
        plated(kit.belly, '-7,-66,27,42', at(-7, -66, 0.8)),
        kit.markings(at(6, -70, 0.8)),
      ),
      leg(kit, '~18,-42,13 34,-28,9.5 37,-10,10.5'),
      arm(kit, '~32,-68,8 52,-60,6.5 62,-48,7.5'),
      arm(kit, '~30,-96,10 64,-96,8 80,-118,10'),
    ],
    head: at(-2, -136, byStage(kit, 1.08, 0.98, 0.92), -4),
    hand: at(-82, -124, 0.95, -4),

    wings: [at(-20, -100, 0.8, -6, -1), at(20, -100, 0.85, 8)],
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
    hiddenBack: at(34, -102, 0.9, 18),
  }
}

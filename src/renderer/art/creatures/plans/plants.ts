import { INK } from '../../type-colours'
import { at } from '../drawing/geometry'
import { copies, line, overhang, patch, put, solid, type Drawing } from '../drawing/shapes'
import { fluffy } from '../drawing/sketch'
import { mix, shade, tint } from '../drawing/tones'
import { blossom, leaf, orb, petal } from '../parts/motifs'
import { arm, leg } from './limbs'
import { byStage, type Kit, type Pose } from './plan'

/** A root vegetable that has pulled itself up. */
export function root(kit: Kit): Pose {
  return {
    body: [
      leg(kit, '-16,-28,10 -24,-10,9'),
      leg({ ...kit, far: kit.coat }, '16,-28,11 22,-8,9.5'),
      arm(kit, '-42,-58,8 -66,-70,7.5'),
      arm({ ...kit, far: kit.coat }, '44,-58,8 68,-50,7.5'),
      solid(
        kit.coat,
        '0,-128! 20,-112 50,-90 52,-48 20,-20 -20,-20 -52,-48 -48,-90 -20,-112',
        patch(kit.belly, '-70,-62! -30,-72 10,-64 70,-70! 60,0! -60,0!'),
        kit.markings(at(8, -72, 0.85)),
      ),
    ],
    head: at(-2, -68, 1),
    crown: at(0, -78, 1),
    hand: at(-66, -72, 0.8, -16),
    tail: at(42, -36, 0.7, 16),
    wings: [at(-36, -78, 0.55, -10, -1), at(36, -78, 0.6, 14)],
  }
}

/** A head on a swaying stem, with leaves for arms and, in time, a skirt of petals. */
export function stalk(kit: Kit): Pose {
  const height = byStage(kit, 70, 96, 108)
  const skirt = put(at(0, -height * 0.56, byStage(kit, 0, 0.85, 1.02)), [
    copies(petal(shade(kit.accent)), at(0, 0, 1.1, -122), at(0, 0, 1.1, 122, -1)),
    copies(petal(kit.accent), at(0, -4, 1, -150), at(0, -4, 1, 150, -1), at(0, -6, 1, 180)),
  ])
  return {
    body: [
      solid(shade(kit.element), '0,-30,8 -14,-12,7 -32,-5,5 | 0,-30,8 14,-12,7 32,-4,5'),
      copies(
        leaf(kit.element),
        at(-2, -height * 0.7, 1.3, -80, -1),
        at(4, -height * 0.66, 1.3, 88),
      ),
      solid(kit.element, `0,${-height},9 6,${-height * 0.6},10 0,-26,10`),
      kit.stage === 'baby' ? [] : skirt,
    ],
    head: at(-4, -height - 28, byStage(kit, 1, 0.96, 0.92), -9),
    tail: at(14, -14, 0.8, 14),
    wings: [at(-4, -height * 0.8, 0.6, -14, -1), at(6, -height * 0.8, 0.66, 16)],
  }
}

/** A jug of a plant, with a lid and a tendril. */
export function pitcher(kit: Kit): Pose {
  const tendril = solid(kit.element, '30,-20,6 66,-30,5 78,-70,4.4 66,-100,4 52,-90,3 60,-80,2.4')
  return {
    body: [
      tendril,
      kit.stage === 'mighty' ? put(at(-4, 0, 1.05, -6, -1), tendril) : [],
      put(at(24, -134, byStage(kit, 0.9, 1, 1.2), 22, 1.5), leaf(kit.element)),
      copies(leaf(kit.element), at(-10, -10, 1.2, -84, -1), at(10, -10, 1.2, 86)),
      solid(
        kit.coat,
        '-38,-128! -36,-104 -53,-58 -38,-14 0,-3 40,-14 54,-58 36,-104 40,-132!',
        patch(kit.belly, '-8,-14,42,26'),
        kit.markings(at(10, -72, 0.9)),
      ),
      overhang(
        kit.accent,
        fluffy('0,-130,44,13,-3', 12, 4),
        patch(mix(kit.coat, INK, 0.55), '0,-132,33,7,-3'),
      ),
    ],
    head: at(-2, -68, 0.95),
    crown: at(-12, -96, 0.9, -12),
  }
}

/** Three peas in a boat of a pod; the two small ones are asleep. */
export function pod(kit: Kit): Pose {
  const sleeper: Drawing = solid(
    kit.coat,
    '0,0,29',
    line('-17,-4 -12,0 -6,-4 | 4,-4 10,0 15,-4 | -4,7 -1,9 2,7'),
    patch(kit.accent, '-19,5,5,3 | 17,5,5,3'),
  )
  return {
    body: [
      solid(shade(kit.element), '-96,-70! -40,-78 40,-78 96,-76! 50,-20 -50,-20'),
      copies(sleeper, at(-64, -78, 0.95, -16), at(66, -80, 0.95, 16)),
    ],
    front: [
      solid(
        kit.element,
        '-100,-72! -56,-48 0,-40 56,-48 98,-76! 66,-18 0,0 -66,-18',
        line('-74,-40 0,-18 74,-42', tint(kit.element), 3),
      ),
    ],
    head: at(0, -82, 0.88, 4),
  }
}

/** A walking tree, with its face in the trunk. */
export function tree(kit: Kit): Pose {
  const bark = line(
    '34,-60 38,-44 34,-30 | -32,-40 -28,-26 | 20,-34 22,-24',
    shade(shade(kit.coat)),
  )
  return {
    body: [
      leg(kit, '-20,-34,18 -34,-14,14'),
      copies(leaf(kit.element), at(-78, -100, 0.55, -30), at(78, -58, 0.5, 120)),
      arm(kit, '-34,-74,11 -64,-78,9 -76,-98,8'),
      solid(
        kit.coat,
        '-46,-140! -42,-84 -44,-36 0,-16 46,-36 42,-84 48,-140!',
        patch(kit.belly, '-6,-80,34,36'),
        bark,
      ),
      leg(kit, '~22,-38,18 34,-13,14.5'),
      arm(kit, '~36,-80,11 62,-76,9 76,-60,8'),
      solid(shade(kit.element), fluffy('2,-176,58,32', 10, 9)),
      overhang(kit.element, fluffy('0,-146,80,28', 13, 8)),
      copies(
        orb(kit.accent),
        at(-48, -144, 0.7),
        at(14, -154, 0.75),
        at(56, -138, 0.65),
        at(-16, -190, 0.6),
      ),
    ],
    head: at(-2, -84, 0.88),
    crown: at(4, -170, 0.9),
  }
}

/** A round shrub with a face in a gap in its leaves. */
export function shrub(kit: Kit): Pose {
  const tendril = solid(
    kit.element,
    '40,-70,6 70,-76,5 84,-100,4.4 102,-98,4 100,-82,3.4 92,-85,2.4',
  )
  return {
    body: [
      leg({ ...kit, far: shade(kit.accent) }, '-20,-30,10 -26,-11,11'),
      leg({ ...kit, coat: kit.accent }, '~20,-30,10 26,-9,11.5'),
      copies(tendril, at(0, 14), at(0, -4, 1, 0, -1)),
      solid(
        kit.coat,
        fluffy('0,-80,58,54', 13, 8),
        patch(kit.belly, fluffy('-6,-72,40,29', 9, 4)),
        kit.markings(at(8, -88)),
      ),
      copies(blossom(kit.accent), at(44, -108, 0.62), at(-42, -114, 0.46), at(40, -44, 0.42)),
    ],
    head: at(0, -76, 0.9),
    crown: at(0, -90, 1),
  }
}

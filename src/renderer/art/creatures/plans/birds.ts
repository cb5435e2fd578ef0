import { at, type Placement } from '../drawing/geometry'
import { copies, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { fluffy, shaggy } from '../drawing/sketch'
import { shade, tint, WHITE } from '../drawing/tones'
import { WOOD } from '../palette'
import { shank } from './limbs'
import { byStage, staged, type Kit, type Pose } from './plan'

function foldedWing({ accent, belly }: Kit, place: Placement): Drawing {
  return put(
    place,
    solid(
      accent,
      '-22,-10 2,-22 32,-10 58,6! 42,11! 50,22! 30,22! 32,31! -2,26 -20,12',
      line('14,4 42,11 | 8,15 30,22', shade(shade(accent)), 2),
      line('10,-20 4,-4 -8,20', belly, 3.4),
    ),
  )
}

function breast({ belly }: Kit, place: Placement): Drawing {
  const fleck = line('-5,-2 0,3 5,-2', shade(shade(belly)), 1.8)
  return put(place, patch(belly, '0,0,30,40'), copies(fleck, at(-10, -4), at(6, -2), at(-2, 10)))
}

/** A round chick, a bird with its chest out, then one that stands with wings spread. */
export const percher = staged({
  baby: (kit) => ({
    body: [
      shank('-14,-22,4 -17,-6,3.6'),
      shank('14,-22,4 15,-4,3.6'),
      foldedWing({ ...kit, accent: shade(kit.accent) }, at(-34, -58, 0.6, 24, -1)),
      solid(
        kit.coat,
        '-4,-98 36,-80 54,-52 32,-22 -12,-17 -44,-48',
        breast(kit, at(-16, -42, 0.9)),
        kit.markings(at(6, -48, 0.8)),
      ),
      foldedWing(kit, at(24, -54, 0.72, 6)),
    ],
    head: at(-10, -98, 1, 8),
    tail: at(44, -50, 0.7, -22),
    hiddenBack: at(32, -70, 0.55, 48),
  }),
  grown: (kit) => ({
    body: [
      shank('-10,-40,5 -15,-6,4'),
      shank('18,-40,5 18,-4,4'),
      solid(
        kit.coat,
        '-24,-140 10,-116 44,-86 70,-56! 34,-34 -12,-34 -46,-70 -46,-112',
        breast(kit, at(-28, -74, 1.05, -14)),
        kit.markings(at(0, -76, 0.8)),
      ),
      foldedWing(kit, at(14, -82, 1, 14)),
    ],
    head: at(-26, -138, 0.92, -4),
    tail: at(56, -58, 0.95, -6),
    hiddenBack: at(26, -98, 0.65, 44),
  }),
  mighty: (kit) => ({
    body: [
      shank('-16,-36,6 -24,-6,5'),
      shank('16,-36,6 19,-4,5'),
      solid(
        kit.coat,
        '-6,-152 24,-126 42,-80 30,-40 18,-26! 4,-36! -18,-26! -34,-48 -44,-92 -32,-130',
        breast(kit, at(-12, -82, 1.05)),
        kit.markings(at(0, -80, 0.8)),
      ),
    ],
    head: at(-10, -150, 0.96, 2),
    tail: at(26, -50, 1, 22),
    wings: [at(-28, -96, 0.95, -4, -1), at(26, -96, 1.05, 6)],
  }),
})

/** Long in the leg and neck, and in mid-stride. */
export function strider(kit: Kit): Pose {
  const hip = byStage(kit, -36, -48, -56)
  const neck = byStage(kit, -66, -82, -90)
  return {
    body: [
      shank(`0,${hip - 6},5 -22,${hip * 0.55},4.4 -26,-6,4`),
      shank(`22,${hip - 6},5.5 32,${hip * 0.5},4.6 26,-4,4`),
      put(at(10, hip - 24), [
        solid(kit.coat, fluffy('6,-4,50,35', 12, 5), kit.markings(at(0, 4, 0.8))),
        solid(
          kit.coat,
          `~-20,-8,23 -38,${neck * 0.48},15 -34,${neck * 0.9},14`,
          patch(kit.belly, `-40,6,13 -50,${neck * 0.45},9 -46,${neck},8`),
        ),
        foldedWing(kit, at(12, -8, 0.9, 0)),
      ]),
    ],
    head: at(-28, hip - 24 + neck, byStage(kit, 0.95, 0.88, 0.85), -4),
    tail: at(58, hip - 38, 1, -26),
    hiddenBack: at(24, hip - 50, 0.6, 10),
  }
}

/** In the air, banking, with the wings at full stretch. */
export function soarer(kit: Kit): Pose {
  return {
    body: [
      put(at(-6, -34, 0.8, -40), shank('0,-16,5 0,10,4.4')),
      solid(
        kit.coat,
        '-24,-140 14,-122 38,-84 44,-50 2,-38 -36,-64 -46,-108',
        breast(kit, at(-20, -82, 0.9, -22)),
        kit.markings(at(0, -84, 0.7)),
      ),
      put(at(22, -30, 0.85, -40), shank('0,-16,5 0,10,4.4')),
    ],
    airborne: true,
    head: at(-26, -138, byStage(kit, 1.05, 0.98, 0.92), -8),
    tail: at(34, -52, 1.05, 34),
    wings: [at(-28, -94, 0.95, -14, -1), at(14, -100, 1.18, 0)],
  }
}

/** A bird folded from paper: all corners. */
export function origami(kit: Kit): Pose {
  return {
    body: [
      solid(shade(kit.accent), '-6,-56! 4,-158! 50,-62!'),
      solid(kit.coat, '30,-44! 112,-104! 56,-22!', patch(kit.far, '112,-104! 48,-24! 70,-8!')),
      solid(
        kit.coat,
        '-58,-84! -14,-84! 6,-60! 72,-34! 36,0! -30,0! -54,-34!',
        patch(kit.belly, '-58,-84! -14,-34! -30,2! -60,-30!'),
        patch(kit.far, '-14,-34! 72,-34! 36,2!'),
      ),
      solid(
        kit.accent,
        '-8,-40! 70,-142! 56,-34!',
        patch(tint(kit.accent), '-8,-40! 70,-142! 26,-38!'),
      ),

      solid(
        kit.coat,
        '-62,-146! -18,-148! 6,-116! -6,-76! -54,-68! -84,-88! -84,-120!',
        patch(WHITE, '-62,-148! -18,-150! -50,-132! -86,-120!'),
      ),
    ],
    head: at(-38, -110, 0.88),
    crown: at(-38, -110, 0.85),
  }
}

/** Plump and settled on a nest, with one wing out. */
export function nester(kit: Kit): Pose {
  const twigs = line(
    '-56,-24 -30,-16 -8,-20 | 6,-12 30,-14 54,-26 | -40,-6 -14,-4 | 14,-26 36,-28',
    tint(WOOD),
  )
  return {
    body: [
      foldedWing({ ...kit, accent: kit.far }, at(-54, -76, 0.75, 30, -1)),
      solid(
        kit.coat,
        '-8,-150 32,-130 50,-92 70,-62 44,-24 -40,-24 -62,-68 -48,-128',
        breast(kit, at(-18, -44, 1.05)),
      ),
      foldedWing({ ...kit, accent: kit.belly, belly: kit.accent }, at(34, -66, 0.8, -4)),
      solid(WOOD, shaggy('-72,-38! 0,-32 76,-38! 52,-4 0,4 -50,-4', 20, 5), twigs),
    ],
    head: at(-4, -108, 0.95, -4),
    crown: at(-6, -106, 1, -4),
    hand: at(-84, -70, 1, -12),
    tail: at(58, -68, 0.9, -38),
  }
}

/** Rides its own little wave, with a swan's neck. */
export function floater(kit: Kit): Pose {
  const foam = line(
    '-66,-12 -54,-18 -42,-12! -30,-18 -18,-12 | 20,-8 32,-14 44,-8! 56,-14 68,-8',
    WHITE,
    3,
  )
  return {
    body: [
      foldedWing({ ...kit, accent: shade(kit.accent) }, at(22, -92, 1, -48)),
      solid(
        kit.coat,
        '-24,-88 24,-84 82,-84! 66,-36 6,-14 -52,-26 -60,-62 | -34,-64,26 -34,-104,18 -36,-136,18',
        breast(kit, at(-50, -52, 0.9)),
        kit.markings(at(16, -44, 0.8)),
      ),
      foldedWing(kit, at(12, -66, 1.15, -20)),
      solid(kit.element, fluffy('4,-13,82,13', 13, 6), foam),
    ],
    head: at(-38, byStage(kit, -116, -136, -146), byStage(kit, 1.2, 1, 0.92), -5),
    tail: at(72, -78, 0.65, -30),
  }
}

import { at } from '../drawing/geometry'
import { line, patch, solid, type Drawing } from '../drawing/shapes'
import { shade } from '../drawing/tones'
import { arm, fist, leg, plated } from './limbs'
import { staged, type Kit, type Pose } from './plan'

/** Pear-shaped and friendly, with one hand up. */
export const toddler = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-16,-28,13 -22,-13,11.5'),
      arm(kit, '-18,-62,10 -42,-62,9 -56,-74,9'),
      solid(
        kit.coat,
        '0,-88 28,-68 39,-34 20,-12 -18,-12 -36,-36 -26,-68',
        patch(kit.belly, '-8,-38,22,25'),
        kit.markings(at(2, -42, 0.72)),
      ),
      leg(kit, '~18,-32,16 22,-11,12'),
      arm(kit, '~20,-64,10 34,-52,9 38,-42,8.5'),
    ],
    head: at(-2, -114, 1.1, 7),
    hand: at(-58, -76, 0.9, -14),
    tail: at(32, -28, 0.85, 8),
    hiddenBack: at(24, -54, 0.68, 70),
    wings: [at(-16, -58, 0.6, -22, -1), at(20, -58, 0.66, 26)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-18,-42,17 -30,-26,13 -30,-14,12.5'),
      arm(kit, '-24,-96,12 -50,-86,10 -68,-98,10'),
      solid(
        kit.coat,
        '0,-126 32,-100 46,-52 26,-20 -20,-20 -43,-52 -32,-100',
        patch(kit.belly, '-10,-58,27,36'),
        kit.markings(at(2, -62, 0.9)),
      ),
      leg(kit, '~22,-46,21 30,-26,14 31,-12,13'),
      arm(kit, '~24,-96,12 46,-78,10.5 38,-60,10'),
    ],
    head: at(-6, -144, 1.02, -6),
    hand: at(-70, -100, 1, -10),
    tail: at(38, -38, 1.05, 6),
    hiddenBack: at(28, -78, 0.88, 72),
    wings: [at(-20, -90, 0.75, -14, -1), at(22, -90, 0.85, 18)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-30,-44,23 -42,-17,16'),
      arm(kit, '-36,-118,17 -66,-100,14 -86,-112,13'),
      solid(
        kit.coat,
        '0,-156 44,-130 68,-66 42,-18 -34,-18 -65,-66 -44,-128',
        patch(kit.belly, '-12,-68,42,47'),
        kit.markings(at(8, -78, 1.2)),
      ),
      leg(kit, '~36,-48,26 44,-16,17'),
      arm(kit, '~38,-118,17 64,-94,15 54,-70,13'),
    ],
    head: at(-8, -164, 1, 4),
    hand: at(-88, -116, 1.15, -8),
    tail: at(58, -42, 1, 8),
    hiddenBack: at(42, -96, 1.1, 68),
    wings: [at(-28, -118, 0.9, -6, -1), at(30, -118, 1, 12)],
  }),
})

function belt({ element }: Kit, y: number): Drawing {
  return line(`-50,${y - 4} -4,${y + 3} 50,${y - 4}`, element, 10)
}

function knot({ element }: Kit, y: number): Drawing {
  return [
    solid(element, `-8,${y},3 -18,${y + 18},4.5 | -6,${y},3 3,${y + 20},4.5`),
    solid(element, `-7,${y + 2},6`),
  ]
}

/** Broad in the shoulder, with fists up and a sash. */
export const brawler = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-12,-38,13 -28,-26,11 -31,-13,11'),
      fist(kit, '-18,-72,10 -44,-66,9 -58,-80,10'),
      solid(
        kit.coat,
        '0,-94 29,-76 30,-40 2,-24 -27,-40 -28,-76',
        patch(kit.belly, '-7,-62,18,22'),
        kit.markings(at(0, -58, 0.6)),
        belt(kit, -42),
      ),
      leg(kit, '~14,-32,12 28,-22,11 33,-11,11'),
      knot(kit, -41),
    ],
    front: fist(kit, '~22,-72,10 44,-58,9.5 28,-54,10'),
    head: at(-2, -120, 1.06, -6),
    hand: at(-60, -84, 0.9, -14),
    tail: at(24, -38, 0.85, 14),
    hiddenBack: at(20, -62, 0.6, 70),
    wings: [at(-16, -70, 0.55, -20, -1), at(18, -70, 0.6, 24)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-12,-58,17 -38,-40,13.5 -40,-14,12'),
      fist(kit, '-28,-108,14 -60,-96,12 -74,-120,12.5'),
      solid(
        kit.coat,
        '0,-136 40,-116 32,-74 24,-46 -22,-46 -32,-76 -40,-114',
        patch(kit.belly, '-8,-94,24,30'),
        kit.markings(at(0, -90, 0.8)),
        belt(kit, -63),
      ),
      leg(kit, '~14,-50,16 38,-36,13.5 48,-12,12.5'),
      knot(kit, -62),
    ],
    front: fist(kit, '~30,-112,15 56,-88,12.5 30,-84,12.5'),
    head: at(-6, -154, 0.94, -4),
    hand: at(-76, -124, 1, -10),
    tail: at(24, -56, 1, 16),
    hiddenBack: at(28, -98, 0.8, 72),
    wings: [at(-22, -110, 0.75, -10, -1), at(24, -110, 0.85, 16)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-18,-58,22 -46,-40,18 -50,-17,15.5'),
      fist(kit, '-40,-130,21 -80,-124,17 -90,-158,16.5'),
      solid(
        kit.coat,
        '0,-166 58,-140 48,-88 34,-42 -30,-42 -46,-88 -56,-138',
        patch(
          kit.belly,
          '-8,-104,36,42',
          line('-36,-112 -22,-104 -9,-112! 6,-103 22,-112', shade(shade(kit.belly))),
        ),
        kit.markings(at(4, -104, 1.05)),
        belt(kit, -64),
      ),
      leg(kit, '~20,-48,20 48,-36,18 57,-15,16'),
      knot(kit, -63),
      fist(kit, '~44,-134,23 78,-108,19 70,-78,17'),
    ],
    head: at(-8, -172, 0.9, 3),
    hand: at(-92, -162, 1.1, -8),
    tail: at(34, -54, 1, 24),
    hiddenBack: at(36, -130, 1, 48),
    wings: [at(-28, -136, 0.9, -4, -1), at(30, -136, 1, 10)],
  }),
})

/** Balanced on one leg, with the other in the air. */
export function kicker(kit: Kit): Pose {
  return {
    body: [
      fist(kit, '0,-120,11 -28,-122,9.5 -42,-138,10'),
      solid(kit.far, '0,-76,18 -40,-76,12 -70,-88,10'),
      solid(
        kit.belly,
        '-78,-98,12,22,-12',
        patch(kit.accent, '-80,-93,6,8 | -86,-108,3 | -79,-112,3'),
      ),
      solid(kit.coat, '22,-116,25 10,-76,26', patch(kit.belly, '2,-102,16,24,14'), belt(kit, -78)),
      leg(kit, '~16,-62,18 24,-38,11.5 18,-11,11.5'),
      knot(kit, -77),
      fist(kit, '~34,-118,11 60,-104,10 68,-120,10'),
    ],
    head: at(24, -160, 0.92, 10),
    tail: at(32, -68, 0.9, 20),
    hiddenBack: at(36, -98, 0.6, 96),
    wings: [at(4, -120, 0.7, -10, -1), at(36, -116, 0.8, 20)],
  }
}

/** Leans forward on strong haunches, with a plated front. */
export const saurian = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-10,-30,14 -20,-13,11.5'),
      arm(kit, '-20,-62,9 -42,-56,8'),
      solid(
        kit.coat,
        '-12,-92 20,-72 44,-36 28,-12 -12,-12 -32,-40 -30,-70',
        plated(kit.belly, '-16,-42,21,33', at(-14, -46, 0.6)),
        kit.markings(at(8, -42, 0.7)),
      ),
      leg(kit, '~22,-38,18 26,-22,14 24,-11,12'),
      arm(kit, '~14,-62,9 4,-48,8'),
    ],
    head: at(-14, -114, 1.1, -6),
    hand: at(-46, -58, 0.8, -24),
    tail: at(42, -28, 0.8, 0),
    hiddenBack: at(24, -56, 0.6, 56),
    wings: [at(-18, -60, 0.5, -26, -1), at(18, -60, 0.6, 26)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-10,-52,19 -30,-36,13 -28,-14,12.5'),
      arm(kit, '-28,-98,11 -52,-86,9 -68,-94,9'),
      solid(
        kit.coat,
        '-22,-140 6,-116 38,-80 52,-44 24,-24 -18,-32 -40,-74 -40,-116',
        plated(kit.belly, '-26,-74,23,52,-12', at(-22, -72, 0.9)),
        kit.markings(at(8, -64, 0.85)),
      ),
      leg(kit, '~28,-56,24 26,-34,16 34,-12,13'),
      arm(kit, '~2,-98,11 10,-78,9.5 -8,-72,9'),
    ],
    head: at(-26, -150, 0.98, -3),
    hand: at(-70, -96, 0.95, -14),
    tail: at(50, -44, 1, 0),
    hiddenBack: at(22, -90, 0.8, 52),
    wings: [at(-24, -100, 0.7, -12, -1), at(12, -100, 0.82, 20)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-20,-56,25 -44,-38,18 -44,-17,16'),
      arm(kit, '-34,-122,15 -64,-106,12.5 -82,-118,12'),
      solid(
        kit.coat,
        '-22,-180 8,-152 44,-108 64,-52 32,-20 -26,-26 -54,-78 -46,-138',
        plated(kit.belly, '-28,-88,30,68,-6', at(-24, -86, 1.25)),
        kit.markings(at(10, -84, 1.1)),
      ),
      leg(kit, '~36,-62,30 38,-36,21 46,-16,17'),
      arm(kit, '~12,-122,16 28,-96,13 4,-88,12'),
    ],
    head: at(-28, -184, 0.96, 4),
    hand: at(-84, -120, 1.1, -10),
    tail: at(62, -42, 1.1, 2),
    hiddenBack: at(30, -116, 1.05, 56),
    wings: [at(-30, -128, 0.92, 0, -1), at(20, -126, 1.1, 12)],
  }),
})

function robe(kit: Kit, outline: string, hem: number): Drawing {
  return solid(
    kit.accent,
    outline,
    patch(kit.belly, `-8,${-hem * 5}! -30,4! 6,4!`),
    kit.markings(at(6, -hem * 2.4, hem / 26)),
    line(`-70,${-hem * 0.6} 0,-5 70,${-hem * 0.6}`, kit.element, 7),
  )
}

function sleeve(kit: Kit, cloth: string, wrist: string): Drawing {
  return [arm(kit, wrist), solid(cloth.startsWith('~') ? kit.accent : shade(kit.accent), cloth)]
}

/** In a robe with wide sleeves. */
export const mystic = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-14,-14,9 -18,0,9'),
      leg(kit, '~14,-14,9 16,2,9'),
      sleeve(kit, '-14,-58,9 -38,-48,13', '~-38,-50,8 -54,-54,8'),
      robe(kit, '0,-80 24,-58 40,-10! 0,-2 -38,-10! -22,-58', 16),
      sleeve(kit, '~16,-58,9 30,-38,13', '~30,-38,8 30,-24,8'),
    ],
    head: at(-2, -102, 1.08, 8),
    hand: at(-58, -56, 0.85, -14),
    tail: at(30, -20, 0.85, 10),
    wings: [at(-14, -52, 0.55, -22, -1), at(16, -52, 0.6, 24)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-16,-14,10 -21,2,10'),
      leg(kit, '~16,-14,10 19,4,10'),
      sleeve(kit, '-18,-92,11 -48,-76,17', '~-48,-80,9 -70,-86,9'),
      robe(kit, '0,-120 28,-94 38,-48 54,-12! 0,-1 -48,-12! -34,-50 -26,-94', 23),
      sleeve(kit, '~20,-94,11 42,-66,17', '~42,-66,9 44,-46,9'),
    ],
    head: at(-4, -138, 1, -5),
    hand: at(-73, -88, 1, -8),
    tail: at(40, -26, 1, 10),
    wings: [at(-18, -88, 0.75, -14, -1), at(20, -88, 0.82, 18)],
  }),
  mighty: (kit) => ({
    body: [
      solid(
        shade(kit.element),
        '0,-150 44,-128 66,-66 96,-22! 60,-8 0,-14 -50,-8 -76,-22! -56,-70 -40,-128',
      ),
      sleeve(kit, '-24,-120,13 -58,-104,20', '~-58,-108,10 -84,-116,10'),
      robe(kit, '0,-152 34,-124 38,-62 58,-10! 0,2 -52,-10! -36,-62 -32,-124', 29),
      sleeve(kit, '~26,-122,13 58,-104,20', '~58,-108,10 82,-120,10'),
    ],
    head: at(-4, -168, 0.94, 3),
    hand: at(-87, -118, 1.15, -5),
    tail: at(56, -26, 1, 16),
    wings: [at(-22, -124, 0.9, -6, -1), at(24, -124, 1, 10)],
  }),
})

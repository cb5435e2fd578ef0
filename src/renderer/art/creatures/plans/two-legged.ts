import { at } from '../drawing/geometry'
import { copies, line, patch, solid, type Drawing } from '../drawing/shapes'
import { shade } from '../drawing/tones'
import { arm, fist, leg, plated } from './limbs'
import { byStage, staged, type Kit, type Pose } from './plan'

/** Pear-shaped and friendly, with one hand up. */
export const toddler = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-16,-28,13 -22,-13,11.5'),
      arm(kit, '-18,-58,10 -42,-48,9 -60,-52,9'),
      solid(
        kit.coat,
        '0,-88 28,-68 39,-34 20,-12 -18,-12 -36,-36 -26,-68',
        patch(kit.belly, '-8,-38,22,25'),
        kit.markings(at(2, -42, 0.72)),
      ),
      leg(kit, '~18,-32,16 22,-11,12'),
      arm(kit, '~20,-62,10 38,-56,9 52,-62,8.5'),
    ],
    head: at(-2, -114, 1.1, 7),
    hand: at(-65, -54, 0.95, -26),
    tail: at(32, -26, 0.9, 24),
    hiddenBack: at(24, -54, 0.68, 70),
    wings: [at(-16, -62, 0.66, -10, -1), at(20, -62, 0.74, 14)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-18,-42,17 -30,-26,13 -30,-14,12.5'),
      arm(kit, '-24,-92,12 -52,-76,10 -74,-82,10'),
      solid(
        kit.coat,
        '0,-126 32,-100 46,-52 26,-20 -20,-20 -43,-52 -32,-100',
        patch(kit.belly, '-10,-58,27,36'),
        kit.markings(at(2, -62, 0.9)),
      ),
      leg(kit, '~22,-46,21 30,-26,14 31,-12,13'),
      arm(kit, '~24,-94,12 44,-80,10.5 52,-62,10'),
    ],
    head: at(-6, -144, 1.02, -6),
    hand: at(-78, -84, 1.1, -18),
    tail: at(40, -34, 1.05, 20),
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
      arm(kit, '~38,-116,17 62,-98,15 72,-74,13'),
    ],
    head: at(-8, -164, 1, 4),
    hand: at(-88, -116, 1.15, -8),
    tail: at(58, -42, 1, 8),
    hiddenBack: at(42, -96, 1.1, 68),
    wings: [at(-28, -118, 0.9, -6, -1), at(30, -118, 1, 12)],
  }),
})

function belt({ element }: Kit, y: number): Drawing {
  return patch(element, `-50,${y - 4},5.5 -4,${y + 3},5.5 50,${y - 4},5.5`)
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
      leg({ ...kit, far: kit.coat }, '12,-36,14 28,-24,11 33,-11,11'),
      fist(kit, '-18,-68,10 -44,-60,9 -64,-68,10'),
      solid(
        kit.coat,
        '0,-94 29,-76 32,-40 2,-22 -29,-40 -28,-76',
        patch(kit.belly, '-7,-60,18,22'),
        kit.markings(at(0, -58, 0.6)),
        belt(kit, -41),
      ),
      knot(kit, -40),
      fist(kit, '~22,-66,10 44,-58,9 62,-70,10'),
    ],
    head: at(-2, -118, 1.06, -6),
    hand: at(-68, -72, 0.9, -24),
    tail: at(26, -32, 0.8, 42),
    hiddenBack: at(20, -62, 0.6, 70),
    wings: [at(-16, -70, 0.55, -20, -1), at(18, -70, 0.6, 24)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-12,-56,17 -38,-40,14 -42,-14,12'),
      leg({ ...kit, far: kit.coat }, '12,-54,18 36,-36,14 50,-12,12.5'),
      fist(kit, '-26,-104,14 -56,-100,12 -84,-104,12.5'),
      solid(
        kit.coat,
        '-4,-136 36,-116 35,-76 24,-44 -22,-44 -34,-76 -40,-114',
        patch(kit.belly, '-10,-90,23,30'),
        kit.markings(at(0, -90, 0.8)),
        belt(kit, -62),
      ),
      knot(kit, -61),
      fist(kit, '~24,-106,14 54,-94,12 68,-116,12.5'),
    ],
    head: at(-8, -154, 0.96, -5),
    hand: at(-90, -106, 1, -14),
    tail: at(28, -54, 0.9, 40),
    hiddenBack: at(28, -98, 0.8, 72),
    wings: [at(-22, -110, 0.75, -10, -1), at(24, -110, 0.85, 16)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-18,-56,22 -46,-40,18 -50,-17,15.5'),
      leg({ ...kit, far: kit.coat }, '18,-54,23 48,-38,18 57,-15,16'),
      fist(kit, '-36,-124,20 -62,-122,20 -86,-124,15 -92,-154,15'),
      solid(
        kit.coat,
        '0,-164 52,-138 52,-88 34,-40 -30,-40 -50,-88 -52,-136',
        patch(
          kit.belly,
          '-8,-96,35,42',
          line('-36,-108 -22,-100 -9,-108! 6,-99 22,-108', shade(shade(kit.belly))),
        ),
        kit.markings(at(4, -100, 1.05)),
        belt(kit, -62),
      ),
      knot(kit, -61),
      fist(kit, '~38,-124,20 64,-120,21 88,-122,16 94,-152,16'),
    ],
    head: at(-6, -170, 0.98, 3),
    hand: at(-94, -162, 1.1, -8),
    tail: at(36, -56, 0.95, 44),
    hiddenBack: at(26, -140, 1, 30),
    wings: [at(-28, -136, 0.9, -4, -1), at(30, -136, 1, 10)],
  }),
})

/** Balanced on one leg, with the other in the air. */
export function kicker(kit: Kit): Pose {
  return {
    body: [
      fist(kit, '2,-108,11 -28,-112,10 -48,-126,10.5'),
      solid(kit.far, '0,-62,21 -40,-60,14 -74,-70,11'),
      solid(
        kit.belly,
        '-84,-80,15,26,-14',
        patch(kit.accent, '-83,-72,7,9 | -93,-91,3.4 | -85,-96,3.4 | -79,-89,3'),
      ),
      leg({ ...kit, far: kit.coat }, '16,-56,21 28,-34,14 22,-12,13'),
      solid(kit.coat, '22,-102,28 12,-68,30', patch(kit.belly, '4,-88,18,24,14'), belt(kit, -65)),
      knot(kit, -64),
      fist(kit, '~38,-102,11 62,-90,10 80,-102,10.5'),
    ],
    head: at(22, -148, byStage(kit, 1.1, 0.98, 0.92), 10),
    tail: at(38, -54, 0.9, 26),
    hiddenBack: at(40, -88, 0.6, 96),
    wings: [at(4, -110, 0.7, -10, -1), at(36, -106, 0.8, 20)],
  }
}

/** All shoulders, leaning on one knuckle and shaking the other. */
export function ape(kit: Kit): Pose {
  return {
    body: [
      leg(kit, '-10,-40,19 -26,-15,14'),
      fist(kit, '-40,-112,21 -74,-104,18 -94,-130,16'),
      solid(
        kit.coat,
        '-6,-160 46,-140 62,-84 48,-28 0,-20 -38,-48 -54,-118',
        patch(kit.belly, '-14,-82,30,40'),
        kit.markings(at(10, -90, 1.1)),
        belt(kit, -44),
      ),
      leg(kit, '~26,-36,16 26,-14,14'),
      knot(kit, -43),
      fist(kit, '~40,-118,24 72,-84,21 76,-30,18'),
    ],
    head: at(-14, -146, byStage(kit, 1.2, 1.1, 1.02), -4),
    hand: at(-98, -138, 1.1, -10),
    tail: at(56, -100, 0.8, -24),
    hiddenBack: at(30, -140, 0.9, 36),
    wings: [at(-28, -126, 0.85, -4, -1), at(30, -126, 0.95, 8)],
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
    hand: at(-48, -56, 0.8, -48),
    tail: at(42, -28, 0.8, 0),
    hiddenBack: at(24, -56, 0.6, 56),
    wings: [at(-18, -60, 0.5, -26, -1), at(18, -60, 0.6, 26)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-10,-52,19 -30,-36,13 -28,-14,12.5'),
      arm(kit, '-28,-92,11 -56,-76,9 -78,-80,9'),
      solid(
        kit.coat,
        '-22,-140 6,-116 38,-80 52,-44 24,-24 -18,-32 -40,-74 -40,-116',
        plated(kit.belly, '-26,-74,23,52,-12', at(-22, -72, 0.9)),
        kit.markings(at(8, -64, 0.85)),
      ),
      leg(kit, '~28,-56,24 26,-34,16 34,-12,13'),
      arm(kit, '~8,-98,11 2,-80,9.5 -14,-72,9'),
    ],
    head: at(-26, -150, 0.98, -3),
    hand: at(-82, -82, 1, -28),
    tail: at(50, -44, 1, 0),
    hiddenBack: at(22, -90, 0.8, 52),
    wings: [at(-24, -100, 0.7, -12, -1), at(12, -100, 0.82, 20)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-20,-56,25 -44,-38,18 -44,-17,16'),
      arm(kit, '-34,-118,15 -64,-98,12.5 -86,-104,12'),
      solid(
        kit.coat,
        '-22,-180 8,-152 44,-108 64,-52 32,-20 -26,-26 -54,-78 -46,-138',
        plated(kit.belly, '-28,-88,30,68,-6', at(-24, -86, 1.25)),
        kit.markings(at(10, -84, 1.1)),
      ),
      leg(kit, '~36,-62,30 38,-36,21 46,-16,17'),
      arm(kit, '~18,-124,16 14,-100,13 -8,-90,12'),
    ],
    head: at(-28, -184, 0.96, 4),
    hand: at(-92, -106, 1.1, -28),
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
    hand: at(-62, -52, 0.85, -28),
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

/** Sits back on a round belly, with its soles towards you. */
export function lounger(kit: Kit): Pose {
  const sole = (colour: string): Drawing =>
    solid(colour, '0,0,21,26', patch(kit.belly, '0,8,11,10 | -11,-9,4.4 | 0,-15,4.6 | 11,-9,4.4'))
  return {
    body: [
      arm(kit, '-36,-100,16 -64,-84,13 -84,-92,12'),
      solid(
        kit.coat,
        '2,-142 48,-114 72,-50 48,-6 -40,-6 -66,-50 -44,-112',
        patch(kit.belly, '-8,-54,44,45'),
        kit.markings(at(16, -62, 1.1)),
      ),
      copies(sole(kit.coat), at(-58, -25, 0.95, -24), at(44, -24, 1.05, 18)),
      arm(kit, '~46,-102,16 44,-80,14 22,-68,12'),
    ],
    head: at(-4, -146, byStage(kit, 1.3, 1.16, 1.06), 8),
    hand: at(-88, -96, 1.15, -14),
    tail: at(66, -26, 0.8, 6),
    hiddenBack: at(46, -88, 1, 64),
    wings: [at(-28, -104, 0.8, -6, -1), at(34, -104, 0.9, 12)],
  }
}

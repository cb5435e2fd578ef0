import { at } from '../drawing/geometry'
import { copies, patch, solid, type Drawing } from '../drawing/shapes'
import { arm, leg, plated } from './limbs'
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
      arm(kit, '~24,-94,12 46,-84,10.5 62,-70,10'),
    ],
    head: at(-6, -144, 1.02, -6),
    hand: at(-78, -84, 1.1, -18),
    tail: at(40, -34, 1.05, 20),
    hiddenBack: at(36, -84, 0.8, 64),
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
      arm(kit, '~40,-116,16 66,-104,14 86,-110,13'),
    ],
    head: at(-8, -164, 1, 4),
    hand: at(-88, -116, 1.15, -8),
    tail: at(58, -36, 0.85, 22),
    hiddenBack: at(52, -112, 1, 56),
    wings: [at(-28, -118, 0.9, -6, -1), at(30, -118, 1, 12)],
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
        '2,-142 48,-114 72,-50 48,-6 4,2 -40,-6 -66,-50 -44,-112',
        patch(kit.belly, '-8,-54,44,45'),
        kit.markings(at(16, -62, 1.1)),
      ),
      copies(sole(kit.coat), at(-58, -19, 0.98, -28), at(46, -18, 1.08, 22)),
      arm(kit, '~46,-102,16 44,-80,14 22,-68,12'),
    ],
    head: at(-4, -146, byStage(kit, 1.3, 1.16, 1.06), 8),
    hand: at(-88, -96, 1.15, -14),
    tail: at(66, -26, 0.8, 6),
    hiddenBack: at(46, -88, 1, 64),
    wings: [at(-28, -104, 0.8, -6, -1), at(34, -104, 0.9, 12)],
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
      leg(kit, '~32,-58,27 38,-36,21 46,-16,17'),
      arm(kit, '~18,-124,16 14,-100,13 -8,-90,12'),
    ],
    head: at(-28, -184, 0.96, 4),
    hand: at(-92, -106, 1.1, -28),
    tail: at(62, -42, 1.1, 2),
    hiddenBack: at(30, -116, 1.05, 56),
    wings: [at(-30, -128, 0.92, 0, -1), at(20, -126, 1.1, 12)],
  }),
})

import { at } from '../drawing/geometry'
import { patch, put, solid, type Drawing } from '../drawing/shapes'
import { leg } from './limbs'
import { byStage, staged, type Kit, type Pose } from './plan'

/** Cats, dogs and their kin, on the move. */
export const prowler = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-28,-46,13 -40,-14,10.5'),
      leg(kit, '28,-42,13 24,-14,10.5'),
      solid(
        kit.coat,
        '-14,-58,33 38,-52,30',
        patch(kit.belly, '-28,-46,22,30 | 8,-20,36,12'),
        kit.markings(at(22, -48, 0.8)),
      ),
      leg(kit, '~-6,-48,14 -9,-26,12 -10,-11,11.5'),
      leg(kit, '~48,-52,19 56,-28,13 57,-11,11.5'),
    ],
    head: at(-32, -102, 1.08, -7),
    tail: at(60, -64, 0.85, -8),
    back: at(30, -78, 0.7, 6),
    wings: [at(12, -76, 0.55, -12), at(26, -72, 0.62, 14)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-34,-78,14 -64,-64,10.5 -66,-42,10'),
      leg(kit, '42,-66,16 36,-38,10.5 30,-14,10'),
      solid(
        kit.coat,
        '-40,-126 -52,-86 -32,-52 10,-50 52,-52 74,-78 54,-104 14,-104 -10,-126',
        patch(kit.belly, '-44,-86,22,42 | 8,-46,40,12'),
        kit.markings(at(26, -70, 0.9)),
      ),
      leg(kit, '~-16,-76,17 -18,-40,12 -21,-11,11'),
      leg(kit, '~54,-76,21 60,-50,15 72,-32,10.5 70,-11,10.5'),
    ],
    head: at(-42, -136, 0.98, -4),
    tail: at(66, -88, 0.95, -14),
    back: at(32, -100, 0.76, 2),
    wings: [at(8, -100, 0.7, -16), at(20, -96, 0.8, 12)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-42,-84,19 -56,-46,13.5 -62,-15,13'),
      leg(kit, '48,-74,19 44,-40,12.5 36,-15,12'),
      solid(
        kit.coat,
        '-48,-150 -66,-102 -42,-56 6,-56 54,-60 82,-88 60,-116 20,-120 -8,-148',
        patch(kit.belly, '-56,-98,26,50 | 8,-52,44,13'),
        kit.markings(at(26, -82, 1)),
      ),
      leg(kit, '~-14,-92,23 -14,-50,16 -18,-13,14'),
      leg(kit, '~60,-86,24 66,-56,18 82,-36,12.5 81,-13,13'),
    ],
    head: at(-48, -154, 1.06, 3),
    tail: at(72, -100, 1.05, -18),
    back: at(32, -116, 0.86, 6),
    wings: [at(4, -118, 0.9, -20), at(18, -110, 1, 10)],
  }),
})

function haunch(kit: Kit, x: number, size: number): Drawing {
  return [
    put(
      at(x, 0, size / 30),
      solid(kit.coat, '~-24,-26 -10,-54 20,-52 30,-24 6,-2', kit.markings(at(-12, -20, 0.7))),
    ),
    leg(kit, `~${x + 14},-12,10 ${x - 4},-10,10`),
  ]
}

/** The same kin, sitting up. */
export const sitter = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-20,-44,11 -27,-12,10'),
      solid(
        kit.coat,
        '-6,-88 22,-68 40,-30 24,-4 -16,-8 -32,-44',
        patch(kit.belly, '-16,-48,18,34'),
      ),
      haunch(kit, 30, 23),
      leg(kit, '~0,-48,12 -2,-26,10.5 -3,-10,10'),
    ],
    head: at(-8, -106, 1.08, 8),
    tail: at(46, -20, 0.9, 18),
    hiddenBack: at(26, -52, 0.62, 58),
    wings: [at(-18, -52, 0.55, -16, -1), at(20, -54, 0.62, 22)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-26,-72,13 -32,-40,10 -35,-13,10'),
      solid(
        kit.coat,
        '-16,-132 14,-108 40,-66 50,-24 24,-4 -16,-16 -40,-78',
        patch(kit.belly, '-26,-80,20,48'),
        kit.markings(at(4, -62, 0.8)),
      ),
      haunch(kit, 34, 29),
      leg(kit, '~-4,-76,14 -6,-40,10.5 -8,-10,10.5'),
    ],
    head: at(-18, -142, 0.98, -6),
    tail: at(52, -22, 1.1, 0),
    hiddenBack: at(28, -78, 0.72, 58),
    wings: [at(-22, -86, 0.7, -12, -1), at(16, -86, 0.8, 18)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-32,-90,16 -40,-46,11.5 -43,-14,11.5'),
      solid(
        kit.coat,
        '-22,-160 12,-134 40,-84 58,-30 28,-4 -18,-20 -50,-98',
        patch(kit.belly, '-34,-98,24,58'),
        kit.markings(at(4, -76, 0.95)),
      ),
      haunch(kit, 38, 34),
      leg(kit, '~-8,-94,18 -10,-48,12.5 -12,-12,12'),
    ],
    head: at(-26, -166, 1.04, 4),
    tail: at(54, -38, 1.3, -6),
    hiddenBack: at(28, -98, 0.86, 58),
    wings: [at(-34, -100, 0.92, -14, -1), at(16, -110, 1.1, 10)],
  }),
})

/** Chest down and rump up, about to spring. */
export function pouncer(kit: Kit): Pose {
  return {
    body: [
      leg(kit, '34,-76,16 28,-40,11 26,-14,10.5'),
      leg(kit, '-30,-34,13 -50,-18,11 -72,-14,10.5'),
      solid(
        kit.coat,
        '-18,-48,31 14,-66,29 44,-90,29',
        patch(kit.belly, '16,-28,46,12,-32'),
        kit.markings(at(24, -72, 0.85, -24)),
      ),
      leg(kit, '~50,-88,21 52,-56,15 66,-36,10.5 64,-11,11'),
      leg(kit, '~4,-42,15 -6,-16,12 -36,-10,11'),
    ],
    head: at(-46, -84, byStage(kit, 1.02, 0.94, 0.9), -14),
    tail: at(62, -106, 0.9, -26),
    back: at(26, -102, 0.66, -22),
    wings: [at(14, -94, 0.66, -30), at(24, -90, 0.74, -4)],
  }
}

import { at } from '../drawing/geometry'
import { copies, patch, put, solid } from '../drawing/shapes'
import { tint } from '../drawing/tones'
import { leg } from './limbs'
import { byStage, staged, type Kit, type Pose } from './plan'

/** Long legs and a long neck. The mighty one rears. */
export const trotter = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-20,-66,12 -30,-38,9 -35,-12,9.5'),
      leg(kit, '34,-66,13 32,-38,9 26,-12,9.5'),
      solid(
        kit.coat,
        '-10,-76,26 38,-74,25 | -14,-80,21 -26,-118,17',
        patch(kit.belly, '-34,-84,14,28'),
        kit.markings(at(20, -68, 0.7)),
      ),
      leg(kit, '~-6,-70,14 -6,-38,9.5 -7,-9,10'),
      leg(kit, '~44,-74,17 52,-42,10 56,-9,10'),
    ],
    head: at(-30, -136, 0.98, -6),
    tail: at(58, -86, 0.75, -6),
    back: at(26, -96, 0.6, 2),
    wings: [at(10, -94, 0.55, -14), at(20, -90, 0.62, 14)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-26,-84,13 -58,-72,8.5 -54,-42,8.5'),
      leg(kit, '42,-80,15 42,-44,8 32,-12,8.5'),
      solid(
        kit.coat,
        '-12,-94,31 46,-92,28 | -18,-100,25 -34,-150,17',
        patch(kit.belly, '-44,-106,15,36'),
        kit.markings(at(24, -86, 0.8)),
      ),
      leg(kit, '~-10,-86,16 -12,-46,9 -14,-10,9'),
      leg(kit, '~52,-90,21 60,-60,12 70,-42,8.5 68,-10,9'),
    ],
    head: at(-42, -166, 0.88, -2),
    tail: at(70, -104, 0.9, -4),
    back: at(30, -118, 0.7, 2),
    wings: [at(8, -116, 0.7, -16), at(20, -110, 0.8, 12)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-30,-88,16 -70,-88,11 -82,-60,10.5'),
      leg(kit, '40,-70,18 26,-42,11 28,-13,11'),
      solid(
        kit.coat,
        '-14,-92,36 48,-80,31 | -20,-100,29 -32,-140,21',
        patch(kit.belly, '-48,-98,20,42'),
        kit.markings(at(24, -76, 0.9, 10)),
      ),
      leg(kit, '~-10,-80,19 -42,-54,12 -36,-28,10.5'),
      leg(kit, '~54,-78,24 58,-50,15 74,-34,11 72,-11,11'),
    ],
    head: at(-40, -160, 0.98, 4),
    tail: at(74, -92, 0.95, -10),
    back: at(34, -114, 0.72, 12),
    wings: [at(12, -118, 0.85, -12), at(22, -110, 0.95, 16)],
  }),
})

/** Low, broad and thick in the leg. */
export const plodder = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-30,-36,14 -37,-15,12.5'),
      leg(kit, '40,-34,14 42,-15,12'),
      solid(
        kit.coat,
        '16,-56,56,35',
        patch(kit.belly, '6,-18,50,14'),
        kit.markings(at(22, -46, 0.85)),
      ),
      leg(kit, '~-6,-38,15 -10,-13,13'),
      leg(kit, '~52,-46,17 62,-13,13'),
    ],
    head: at(-36, -90, 1.06, -8),
    tail: at(68, -54, 0.62, -6),
    back: at(34, -82, 0.82, 12),
    wings: [at(16, -80, 0.5, -14), at(28, -76, 0.6, 14)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-36,-50,17 -47,-17,14.5'),
      leg(kit, '48,-46,17 48,-17,13.5'),
      solid(
        kit.coat,
        '-44,-92 10,-112 62,-96 82,-58 56,-28 0,-24 -46,-42',
        patch(kit.belly, '-6,-22,60,17'),
        kit.markings(at(24, -62, 1)),
      ),
      leg(kit, '~-10,-56,20 -12,-32,16 -16,-15,15'),
      leg(kit, '~58,-62,22 70,-34,16 72,-15,15'),
    ],
    head: at(-50, -108, 1.02, -3),
    tail: at(76, -58, 0.75, 0),
    back: at(32, -104, 0.96, 10),
    wings: [at(10, -104, 0.7, -16), at(24, -98, 0.8, 12)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-42,-76,23 -58,-46,18 -66,-20,17'),
      leg(kit, '46,-56,20 48,-19,15'),
      solid(
        kit.coat,
        '-54,-132 -6,-158 50,-128 80,-76 56,-38 -4,-34 -56,-66',
        patch(kit.belly, '-48,-74,24,44,-24 | 4,-32,50,14'),
        kit.markings(at(20, -88, 1.2)),
      ),
      leg(kit, '~-8,-84,26 -10,-48,19 -17,-18,18'),
      leg(kit, '~54,-76,24 70,-44,17 73,-17,16.5'),
    ],
    head: at(-50, -132, 1.08, 4),
    tail: at(72, -80, 0.72, -26),
    back: at(30, -138, 1.12, 22),
    wings: [at(8, -146, 0.85, -18), at(26, -132, 0.95, 12)],
  }),
})

/** Under a great plated dome, which carries whatever grows on its back. */
export function tortoise(kit: Kit): Pose {
  const rise = byStage(kit, 0.8, 1, 1.15)
  const plate = patch(
    tint(kit.accent),
    '-15,-8! 0,-16! 15,-8! 15,8! 0,16! -15,8!',
    patch(kit.accent, '1,2,8,7'),
  )
  const plates = copies(
    plate,
    at(-36, -20),
    at(0, -16),
    at(36, -18),
    at(68, -24),
    at(-18, -50),
    at(18, -48),
    at(52, -54),
    at(2, -80),
    at(36, -82),
  )
  return {
    body: [
      leg(kit, '-34,-46,19 -50,-18,16'),
      leg(kit, '40,-40,17 36,-17,14'),
      solid(
        kit.coat,
        '14,-48,62,24 | -24,-56,26 -54,-88,23',
        patch(kit.belly, '-60,-60,18,30,-30 | 10,-22,60,12'),
      ),
      leg(kit, '~-6,-46,19 -12,-17,17.5'),
      leg(kit, '~62,-46,18 70,-16,16.5'),
      put(
        at(22, -52, rise, 4, 1 / rise),
        solid(kit.accent, '-62,-6! -48,-62 4,-92 56,-64 72,-4! 4,6', plates),
      ),
      solid(kit.belly, '-40,-62,7 22,-46,8 94,-52,7'),
    ],
    head: at(-58, -104, byStage(kit, 1.08, 1, 0.96), -4),
    tail: at(84, -40, 0.5, -4),
    back: at(28, -50 - 90 * rise, 0.9, 4),
  }
}

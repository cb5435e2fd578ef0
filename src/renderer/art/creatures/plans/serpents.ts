import { at } from '../drawing/geometry'
import { copies, patch, put, row, solid } from '../drawing/shapes'
import { tint } from '../drawing/tones'
import { crystal, fin } from '../parts/motifs'
import { arm, plated } from './limbs'
import { byStage, staged, type Kit, type Pose } from './plan'

/** Rises from more coils as it grows. */
export const serpent = staged({
  baby: (kit) => ({
    body: solid(
      kit.coat,
      '-18,-100,17 -8,-66,19 -20,-30,20 12,-18,19 48,-28,15 66,-54,9',
      plated(kit.belly, '-32,-90,11 -24,-64,11 -36,-26,12 10,0,10 56,-14,7', at(-24, -54, 0.8)),
      kit.markings(at(16, -12, 0.7)),
    ),
    head: at(-20, -116, 1.02, -8),
    tail: at(64, -50, 0.62, -50),
    wings: [at(-14, -70, 0.45, -24, -1), at(0, -68, 0.55, 26)],
  }),
  grown: (kit) => coiled(kit, 0),
  mighty: (kit) => coiled(kit, 16),
})

function coiled(kit: Kit, rise: number): Pose {
  const girth = 20 + rise / 4
  return {
    body: [
      solid(kit.far, '40,-30,17 70,-46,13 78,-74,8'),
      solid(
        kit.coat,
        `-44,-26,${girth} 2,-19,${girth} 50,-26,${girth - 1}`,
        patch(kit.belly, '0,4,70,11'),
        kit.markings(at(8, -2, 0.8)),
        kit.markings(at(-50, -2, 0.8)),
      ),
      solid(
        kit.coat,
        `-22,${-150 - rise},17 -4,${-116 - rise / 2},19 -22,-76,${girth} -4,-52,${girth} 36,-56,${girth - 4}`,
        plated(
          kit.belly,
          `-36,${-146 - rise},11 -20,${-116 - rise / 2},11 -38,-74,12 -12,-32,9`,
          at(-28, -98, 1),
        ),
        kit.markings(at(-14, -54, 0.85)),
      ),
    ],
    head: at(-24, -148 - rise, 1.04, -3),
    tail: at(78, -72, 0.72, -62),
    wings: [at(-16, -112, 0.65, -20, -1), at(4, -110, 0.8, 18)],
  }
}

/** A long dragon that loops through the air, finned down its spine. */
export function wyrm(kit: Kit): Pose {
  const girth = byStage(kit, 17, 20, 24)
  return {
    body: [
      row(fin(kit.element), '48,-94 72,-110 98,-94', [0.6, 0.72, 0.55]),

      arm(kit, '-44,-84,9 -72,-74,8 -86,-80,8'),
      solid(
        kit.coat,
        `-38,-140,${girth} -32,-104,${girth} -46,-58,${girth + 2} -12,-22,${girth + 2} 34,-44,${girth} 60,-96,${girth - 4} 94,-86,${girth - 9} 98,-52,8`,
        plated(
          kit.belly,
          '-58,-140,13 -52,-104,13 -66,-54,14 -14,0,14 52,-36,11 68,-78,6',
          at(-54, -72, 1.1),
        ),
        kit.markings(at(8, -26, 0.9)),
      ),
      arm(kit, '~-28,-74,10 -34,-56,8.5 -50,-50,8'),
    ],
    airborne: true,
    head: at(-42, -152, 1.04, 2),
    hand: at(-90, -78, 0.8, -36),
    tail: at(98, -56, 0.7, 108),
    wings: [at(-44, -104, 0.6, -20, -1), at(-20, -104, 0.8, 6)],
  }
}

/** A serpent of stacked stone rings, with crystals in the joints. */
export function cairn(kit: Kit): Pose {
  const ring = solid(
    kit.coat,
    '-24,-14! -8,-26! 16,-23! 27,-4! 20,19! -4,26! -24,14!',
    patch(tint(kit.coat), '-26,-14! -8,-28! 16,-25! 4,-10!'),
    patch(kit.accent, '-30,2,3.4 0,9,4 30,0,3.4'),
  )
  return {
    body: [
      copies(
        crystal(kit.element),
        at(84, -70, 0.8, 10),
        at(44, -36, 0.8, -4),
        at(-6, -112, 0.8, 70),
        at(-20, -72, 0.75, 66),
      ),
      copies(
        ring,
        at(82, -62, 0.62, 10),
        at(72, -36, 0.8, -50),
        at(42, -24, 0.95, 80),
        at(2, -28, 1.1, 96),
        at(-30, -52, 1.1, 150),
        at(-30, -90, 1, 10),
      ),
      put(at(-18, -124, 0.92, 14), ring),
    ],
    head: at(-28, -160, byStage(kit, 1.05, 1, 0.95), -4),
  }
}

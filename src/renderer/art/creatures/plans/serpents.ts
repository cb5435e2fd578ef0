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
    tail: at(62, -48, 0.55, -48),
    wings: [at(-14, -70, 0.45, -24, -1), at(0, -68, 0.55, 26)],
  }),
  grown: (kit) => coiled(kit, 0),
  mighty: (kit) => coiled(kit, 26),
})

function coiled(kit: Kit, rise: number): Pose {
  const girth = 20 + rise / 7
  return {
    body: [
      solid(kit.far, `40,-30,17 70,-46,13 78,-74,8`),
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
    head: at(-24, -154 - rise, 0.94, -3),
    tail: at(76, -68, 0.62, -52),
    wings: [at(-16, -112, 0.65, -20, -1), at(4, -110, 0.8, 18)],
  }
}

/** A long dragon that loops through the air, finned down its spine. */
export function wyrm(kit: Kit): Pose {
  const girth = byStage(kit, 16, 19, 23)
  return {
    body: [
      row(fin(kit.element), '-14,-146 4,-112 -16,-76', [0.55, 0.62, 0.5]),
      row(fin(kit.element), '30,-62 56,-102 92,-92', [0.45, 0.6, 0.5]),
      arm(kit, '-30,-96,8 -58,-92,7 -68,-102,7'),
      solid(
        kit.coat,
        `-30,-156,${girth - 2} -14,-116,${girth} -38,-64,${girth + 1} -10,-24,${girth + 1} 34,-42,${girth} 56,-84,${girth - 4} 86,-72,${girth - 9} 90,-44,7`,
        plated(
          kit.belly,
          '-48,-150,12 -32,-116,12 -56,-62,13 -14,-4,13 50,-32,10 64,-68,6',
          at(-44, -78, 1.1),
        ),
        kit.markings(at(8, -24, 0.85)),
      ),
      arm(kit, '~-14,-92,9 0,-76,7.5 -12,-66,7'),
    ],
    head: at(-38, -168, 0.96, 2),
    hand: at(-70, -102, 0.75, -24),
    tail: at(90, -50, 0.55, 112),
    wings: [at(-24, -116, 0.6, -20, -1), at(-4, -116, 0.75, 6)],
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

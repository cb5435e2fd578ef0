import { at } from '../drawing/geometry'
import { copies, line, patch, put, row, solid, type Drawing } from '../drawing/shapes'
import { fluffy } from '../drawing/sketch'
import { shade, tint } from '../drawing/tones'
import { coral } from '../parts/motifs'
import { byStage, type Kit, type Pose } from './plan'

/** A bell with a frilled hem, trailing ribbons. */
export function jelly(kit: Kit): Pose {
  const ribbon = solid(kit.element, '0,0,8 -6,26,7.5 4,50,6 -4,72,3.4')
  const feeler = solid(kit.accent, '0,0,6 8,28,5.5 28,44,5 42,34,4 38,22,3')
  const length = byStage(kit, 0.75, 1, 1.25)
  return {
    body: [
      copies(feeler, at(34, -80, length), at(-36, -80, length, 4, -1)),
      kit.stage === 'baby'
        ? []
        : copies(ribbon, at(-32, -80, length * 0.9, 10, -1), at(32, -80, length * 0.95, -12)),
      copies(ribbon, at(-14, -80, length, 4), at(12, -80, length * 1.1, -4, -1)),
      solid(kit.belly, fluffy('0,-82,58,11', 12, 6)),
      solid(
        kit.coat,
        '0,-172 46,-154 65,-108 55,-88 0,-82 -55,-88 -65,-108 -46,-154',
        kit.markings(at(8, -126, 0.95)),
      ),
    ],
    airborne: true,
    head: at(-2, -120, 0.98),
    crown: at(0, -126, 1.05),
  }
}

/** Wide and low, with a face on its shell and one claw bigger than the other. */
export function crab(kit: Kit): Pose {
  const claw = solid(
    kit.accent,
    '0,6 -22,-10 -24,-38 -6,-58! -4,-40 2,-28! 10,-38 12,-52! 26,-32 20,-6',
    patch(kit.belly, '2,-58,30,16'),
  )
  const legs = solid(
    kit.far,
    '30,-36,7 62,-38,6 76,-10,3 | 26,-30,7 50,-24,6 56,-3,3 | 16,-26,7 30,-16,6 32,-1,3',
  )
  return {
    body: [
      copies(legs, at(0, 0), at(-2, -2, 0.95, 0, -1)),
      solid(kit.far, '-40,-54,8 -66,-62,7 -72,-82,8 | 40,-54,8 66,-58,7 74,-76,7'),
      copies(
        claw,
        at(-72, -82, byStage(kit, 0.8, 0.95, 1.1), -4),
        at(74, -76, byStage(kit, 0.8, 0.95, 1.1), 4, -1),
      ),
      solid(
        kit.coat,
        '0,-100 42,-88 60,-58 42,-26 -2,-18 -44,-26 -60,-58 -42,-88',
        patch(kit.belly, '-6,-18,52,20'),
        kit.markings(at(16, -62, 0.8)),
      ),
    ],
    head: at(0, -62, 0.95),
    crown: at(0, -60, 0.92),
    hiddenBack: at(-4, -98, 1.1, -6),
  }
}

/** A pearl with a face, in an open scallop. */
export function clam(kit: Kit): Pose {
  const ribs = line(
    '0,-30 0,-150 | -10,-30 -42,-140 | 10,-30 42,-140 | -16,-30 -72,-104 | 16,-30 72,-104',
    shade(kit.accent),
    3,
  )
  const reef = row(coral(kit.element), '-58,-112 0,-146 58,-112', [0.8, 1, 0.85])
  return {
    body: put(at(8, 0, 1, 7), [
      kit.stage === 'baby' ? [] : reef,
      solid(kit.accent, fluffy('0,-88,70,58', 13, 7), patch(tint(kit.accent), '0,-78,58,52'), ribs),
    ]),
    front: solid(
      kit.accent,
      '-76,-46! -60,-46 -46,-36! -30,-40 -16,-30! 0,-36 16,-30! 32,-40 48,-36! 62,-46 78,-46! 54,-10 0,2 -54,-10',
      line('-46,-36 -30,-2 | -16,-30 -10,2 | 16,-30 10,2 | 48,-36 32,-2', shade(shade(kit.accent))),
    ),
    head: at(12, -78, 0.94, -5),
  }
}

/** Five arms, one of them waving. */
export function starfish(kit: Kit): Pose {
  const arms =
    '6,-158 22,-132 32,-108 62,-108 86,-98 70,-76 48,-58 56,-28 54,-2 28,-12 2,-28 -26,-12 -52,-4 -52,-30 -44,-60 -66,-86 -80,-116 -54,-116 -28,-112 -14,-138'
  const dots = patch(
    kit.belly,
    '5,-140,4 | 4,-126,5.5 | 70,-95,4 | 56,-90,5.5 | 44,-16,4 | 35,-29,5.5 | -42,-18,4 | -32,-30,5.5 | -67,-106,4 | -54,-98,5',
  )
  return {
    body: [
      kit.stage === 'baby' ? [] : solid(kit.accent, fluffy(arms, 30, 11)),
      solid(kit.coat, arms, dots),
    ],
    head: at(4, -80, 0.88, 4),
    crown: at(6, -120, 0.75, 4),
  }
}

/** Peers out from under a spiral shell, on curling arms. */
export function nautilus(kit: Kit): Pose {
  const spiral = line(
    '34,-84 26,-92 34,-104 52,-92 40,-66 10,-78 12,-116 52,-130 84,-100',
    shade(shade(kit.accent)),
    3,
  )
  const bands = line(
    '28,-148 30,-126 | 64,-140 56,-128 | 92,-72 66,-78 | 72,-38 56,-58 | -6,-136 10,-118',
    kit.belly,
    7,
  )
  const curl = (colour: string): Drawing => solid(colour, '0,-36,12 -10,-12,10 -30,-6,7 -40,-18,4')
  return {
    body: [
      solid(kit.accent, '30,-86,60', bands, spiral),
      copies(curl(kit.far), at(-44, -4), at(18, -2, 1.05, -8, -1)),
      solid(kit.far, '4,-42,28,22'),
      copies(curl(kit.coat), at(-26, 2, 0.95), at(-4, 3, 0.95, 0, -1)),
    ],
    head: at(-28, -62, 0.92, -6),
    hiddenBack: at(40, -136, 1.05, 16),
  }
}

import { at } from '../drawing/geometry'
import { copies, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { fluffy, shaggy, type Sketch } from '../drawing/sketch'
import { shade } from '../drawing/tones'
import { bolt, cloud } from '../parts/motifs'
import { arm, leg } from './limbs'
import { byStage, staged, type Kit, type Plan, type Pose } from './plan'

/** A head with feet. It grows taller, and the outline decides whether it is smooth, woolly or furry. */
function ball(edge: (outline: string) => Sketch): Plan {
  return (kit) => {
    const top = byStage(kit, -122, -142, -158)
    const face = top + byStage(kit, 52, 54, 56)
    const outline = `0,${top} 44,${top + 20} 60,-58 38,-20 0,-14 -40,-20 -60,-58 -44,${top + 20}`
    return {
      body: [
        leg(kit, '-22,-26,11 -29,-6,11'),
        leg({ ...kit, far: kit.coat }, '22,-26,12 27,-4,11.5'),
        arm(kit, `-46,${face + 20},10 -78,${face + 10},9`),
        solid(
          kit.coat,
          edge(outline),
          patch(kit.belly, `-8,-24,40,${-face - 50}`),
          kit.markings(at(12, face + 6)),
        ),

        arm(kit, `~50,${face + 22},9.5 74,${face + 16},9`),
      ],
      head: at(-2, face, 1.04, -3),
      crown: at(0, top + 48, 1.1, -3),
      hand: at(-81, face + 8, 0.95, -14),
      tail: at(52, -32, 0.8, 22),
      hiddenBack: at(42, face - 18, 0.85, 56),
      wings: [at(-40, face + 4, 0.66, -6, -1), at(40, face + 4, 0.74, 12)],
    }
  }
}

export const dumpling = ball((outline) => outline)

export const woolball = ball((outline) => fluffy(outline, 15, 6))

export const furball = ball((outline) => shaggy(outline, 18, 9))

function icing({ accent }: Kit, top: number): Drawing {
  return put(
    at(0, top),
    patch(accent, '0,-8,70,30 | -34,14,6 -36,28,6 | 42,14,7 46,44,7 | 22,14,6 22,28,6'),
  )
}

/** A dollop in its own puddle, that grows into a wave with arms. */
export const ooze = staged({
  baby: (kit) => ({
    body: solid(
      kit.coat,
      '-6,-116 34,-104 52,-66 58,-34 78,-18 66,-2 42,-6 18,2 -12,-4 -40,2 -72,-8 -58,-32 -56,-68 -42,-102 | -50,-50,11 -70,-58,10 -78,-74,10',
      patch(kit.belly, '-8,0,52,20'),
      icing(kit, -122),
      kit.markings(at(12, -48, 0.9)),
    ),
    head: at(-2, -56, 1, -3),
    crown: at(0, -62, 0.95),
    tail: at(56, -18, 0.7),
    hiddenBack: at(36, -66, 0.7, 60),
  }),
  grown: (kit) => wave(kit, -128),
  mighty: (kit) => wave(kit, -156),
})

function wave(kit: Kit, top: number): Pose {
  return {
    body: [
      solid(kit.far, `-40,-60,20 -72,-74,15 -82,-104,15 | -90,-100,6 -94,-76,6`),
      solid(
        kit.coat,
        `-4,${top} 42,${top + 20} 60,-66 76,-32 96,-12 70,0 30,-3 -8,2 -50,-2 -86,-8 -66,-34 -56,-74 -46,${top + 22}`,
        patch(kit.belly, '-10,-6,52,36'),
        icing(kit, top),
        kit.markings(at(16, -44)),
      ),
      solid(kit.coat, '~42,-70,16 70,-62,14 80,-42,13'),
    ],
    head: at(-4, top + 58, 1.05, 3),
    crown: at(-2, top + 46, 1.05),
    hand: at(-82, -112, 0.9, -8),
    hiddenBack: at(44, top + 50, 0.9, 62),
  }
}

/** Turned out of a mould, with sauce running down it. */
export function pudding(kit: Kit): Pose {
  return {
    body: [
      arm(kit, '-46,-52,10 -72,-68,9'),
      solid(
        kit.coat,
        '2,-116 40,-110 54,-84 62,-40 68,-12! 54,0 34,-4! 14,3 -10,-2! -30,2 -46,-6! -62,-4 -68,-14! -58,-44 -48,-86 -34,-110',
        line('34,-4 33,-20 | -10,-2 -10,-14 | -46,-6 -44,-20', shade(kit.far)),
        kit.markings(at(14, -44, 0.8)),
        icing(kit, -116),
      ),
      arm(kit, '~50,-48,10 74,-58,9'),
    ],
    head: at(0, -56, 0.98, -3),
    crown: at(2, -72, 1),
    hand: at(-76, -72, 0.85, -18),
  }
}

/** A small weather system. It rains sparks or drips, in its element's colour. */
export function nimbus(kit: Kit): Pose {
  const grown = kit.stage !== 'baby'
  return {
    body: [
      copies(bolt(kit.element), at(-22, -48, 0.8, 190), at(20, -48, 1, 174)),
      grown
        ? copies(cloud(kit.accent), at(-58, -116, 1.2), at(52, -130, 1.35), at(72, -70, 0.9))
        : [],
      solid(
        kit.coat,
        fluffy('0,-88,66,44', 9, 13),
        patch(kit.belly, '-6,-40,60,20'),
        kit.markings(at(14, -88, 0.9)),
      ),
    ],
    airborne: true,
    head: at(0, -90, 1),
    crown: at(0, -96, 1),
    wings: [at(-46, -90, 0.55, -10, -1), at(46, -90, 0.6, 14)],
  }
}

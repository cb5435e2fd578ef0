import { at } from '../drawing/geometry'
import { copies, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { fluffy, shaggy, type Sketch } from '../drawing/sketch'
import { shade, tint, WHITE } from '../drawing/tones'
import { GOLD, ROSE, WOOD } from '../palette'
import { HEADS } from '../parts/heads'
import { bolt, cloud, stone } from '../parts/motifs'
import { arm, fist, leg } from './limbs'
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

function icing({ accent }: Kit, top: number): Drawing {
  return put(
    at(0, top),
    patch(accent, '0,-8,70,30 | -34,14,6 -36,28,6 | 42,14,7 46,44,7 | 22,14,6 22,28,6'),
  )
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

/** A wisp with a tail of smoke, a sheet with arms, and then a great ragged cloak. */
export const spook = staged({
  baby: (kit) => ({
    body: [
      solid(kit.far, '-40,-62,9 -62,-66,7'),
      solid(
        kit.coat,
        '-4,-132 38,-114 52,-74 56,-44 82,-40! 58,-14 10,-14 -36,-38 -52,-80 -40,-116',
        patch(kit.belly, '-6,-20,44,20,20'),
        kit.markings(at(10, -70, 0.85)),
      ),
      solid(kit.coat, '~30,-54,9 16,-42,7.5'),
    ],
    head: at(-4, -82, 1, -8),
    crown: at(-2, -86, 1, -4),
    hand: at(-64, -68, 0.8),
    wings: [at(-36, -84, 0.5, -14, -1), at(38, -84, 0.56, 18)],
  }),
  grown: (kit) => ({
    body: [
      arm(kit, '-36,-92,13 -62,-90,10 -78,-98,9'),
      solid(
        kit.coat,
        '-6,-168 36,-150 50,-100 62,-52 84,-22! 58,-18 44,-28! 32,-8 12,-22! -6,-6 -20,-24! -46,-16! -46,-60 -52,-110 -42,-150',
        patch(kit.belly, '0,-14,70,32'),
        kit.markings(at(10, -70)),
      ),
      arm(kit, '~36,-92,13 60,-92,10 72,-106,9'),
    ],
    head: at(-6, -118, 1, 6),
    crown: at(-4, -122, 1, 2),
    hand: at(-80, -98, 0.95),
    wings: [at(-32, -112, 0.66, -8, -1), at(32, -112, 0.72, 12)],
  }),
  mighty: (kit) => ({
    body: [
      solid(
        kit.accent,
        '0,-150 60,-140 108,-116! 96,-90 102,-58! 80,-62 70,-34! 0,-50 -68,-34! -78,-62 -100,-58! -94,-90 -106,-116! -60,-140',
      ),
      arm(kit, '-44,-110,16 -76,-110,12 -94,-126,12'),
      solid(
        kit.coat,
        '-4,-186 46,-166 62,-108 54,-56 62,-26 88,-14! 44,-2 -6,-16 -46,-56 -64,-112 -50,-164',
        patch(kit.belly, '-6,-54,36,34'),
        kit.markings(at(12, -84, 1.1)),
      ),
      arm(kit, '~46,-108,16 78,-106,12 96,-122,12'),
    ],
    head: at(-4, -128, 1.15, -3),
    crown: at(-2, -136, 1.12),
    hand: at(-98, -124, 1),
  }),
})

function rock(kit: Kit, markings: Drawing): Drawing {
  return solid(
    kit.coat,
    '-26,-52! 20,-54! 50,-30! 58,12! 38,46! -30,48! -56,20! -54,-26!',
    patch(tint(kit.coat), '-56,-26! -26,-56! 20,-56! 8,-36! -30,-32!'),
    patch(kit.far, '60,10! 38,50! 14,50! 40,24!'),
    line('50,-28! 38,-18! 42,-6 | -46,30! -36,26! -30,36', shade(kit.far), 2),
    markings,
  )
}

/** A pebble with feet, that gains arms of stone and then shoulders. */
export function boulder(kit: Kit): Pose {
  const size = byStage(kit, 1, 1.05, 1.2)
  const middle = byStage(kit, -62, -76, -96)
  const upperArm = (tube: string): Drawing => solid(kit.far, tube)
  const hand = solid(
    kit.accent,
    '-18,-12! -6,-22! 14,-19! 21,0! 14,18! -12,19! -21,6!',
    patch(tint(kit.accent), '-20,-12! -6,-24! 16,-20! 2,-9!'),
    line('-6,19 -6,8 | 5,19 5,8'),
  )
  const lowered = byStage<Drawing>(
    kit,
    put(at(62, -44, 0.7, -30), hand),
    [upperArm('48,-84,12 72,-70,11 76,-48,10'), put(at(77, -40, 1, -6), hand)],
    [
      upperArm('60,-112,16 86,-86,14 88,-52,13'),
      put(at(72, -112, 1.15, 50), stone(kit.accent)),
      put(at(88, -38, 1.4, -4), hand),
    ],
  )
  const raised = byStage<Drawing>(
    kit,
    put(at(-66, -74, 0.7, 120), hand),
    [upperArm('-48,-76,12 -74,-80,11 -82,-102,10'), put(at(-84, -112, 1, 170), hand)],
    put(at(0, 0, 1, 0, -0.98), lowered),
  )
  return {
    body: [
      copies(
        stone(kit.far),
        at(-26 * size, -8, size * size * 0.95),
        at(28 * size, -6, size * size),
      ),
      raised,
      put(at(0, middle, size, -4), rock(kit, kit.markings(at(10, 4)))),
      lowered,
    ],
    head: at(-2, middle - 2, size, -4),
    crown: at(0, middle - 8 * size, size, -4),
    hiddenBack: at(22, middle - 42 * size, size * 0.9, 22),
  }
}

/** Up to its chest in a molehill. The grown one has brought the children. */
export function burrower(kit: Kit): Pose {
  const child = [
    solid(kit.coat, '4,50,40,56', patch(kit.belly, '-6,70,22,34')),
    copies(solid(kit.coat, '0,0,17', patch(ROSE, '0,0,9')), at(-28, -36), at(36, -32)),
    solid(kit.coat, HEADS.mouse.skull, HEADS.mouse.marks(kit)),
    solid(ROSE, '-55,14,8,7'),
    line('-34,2 -26,-9 -18,2 | 4,6 14,-6 24,6 | -36,25 -24,30 -12,24'),
  ]
  const grown = kit.stage !== 'baby'
  const lift = grown ? -30 : 0
  return {
    body: [
      grown ? copies(child, at(-70, -58, 0.52, -10), at(72, -56, 0.54, 10, -1)) : [],
      solid(kit.coat, `0,${lift - 70},38 0,-44,42`, patch(kit.belly, '-8,-40,24,36')),
    ],
    front: [
      solid(
        WOOD,
        fluffy(grown ? '0,-14,96,18' : '0,-14,66,17', 13, 5),
        patch(tint(WOOD), '-40,-14,6,4 | 12,-8,5,3 | 44,-16,7,4'),
      ),
      arm(kit, `~-30,${lift / 2 - 50},10 -28,-34,11`),
      arm(kit, `~30,${lift / 2 - 50},10 24,-32,11`),
    ],
    head: at(-2, lift - 96, 1, 6),
    hiddenBack: at(28, -62, 0.7, 64),
  }
}

/** A hovering lamp-robot, with a screen for a face and a spark for a foot. */
export function gadget(kit: Kit): Pose {
  const grown = kit.stage !== 'baby'

  return {
    body: [
      put(at(0, -34, 0.8, 180), bolt(kit.element)),
      grown ? copies(bolt(kit.element), at(-30, -44, 0.7, 216), at(30, -44, 0.7, 144)) : [],
      solid(kit.accent, '-26,-44! -18,-26! 18,-26! 26,-44!'),
      grown
        ? fist(kit, '-44,-66,7 -76,-70,7 -84,-96,11')
        : fist(kit, '-44,-70,6 -66,-72,6 -74,-88,8'),
      solid(
        kit.coat,
        '0,-136 44,-128 56,-88 44,-46 0,-40 -44,-46 -56,-88 -44,-128',
        patch(GOLD, '44,-112,3 | 44,-62,3'),
      ),
      solid(kit.belly, '-6,-121 28,-115 36,-88 28,-60 -6,-55 -40,-60 -48,-88 -40,-115'),
      grown ? fist(kit, '50,-74,7 78,-72,7 86,-50,11') : fist(kit, '52,-72,6 66,-68,6 74,-56,8'),
    ],
    head: at(0, -92, 0.9),
    crown: at(0, -94, 1),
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
    head: at(0, -90, 1),
    crown: at(0, -96, 1),
    wings: [at(-46, -90, 0.55, -10, -1), at(46, -90, 0.6, 14)],
  }
}

/** A pot on stubby legs, boiling over. */
export function cauldron(kit: Kit): Pose {
  const grown = kit.stage !== 'baby'
  const spout = solid(kit.far, '-44,-46,16 -72,-62,11 -80,-92,8 -92,-102,7')
  const handle = solid(kit.accent, '46,-86,5 72,-84,5 74,-56,5 50,-44,5')
  return {
    body: [
      leg(kit, '-24,-24,10 -31,-8,9.5'),
      leg(kit, '26,-24,11 30,-6,10'),
      handle,
      grown
        ? [put(at(-94, -120, 0.62), cloud(kit.element)), spout]
        : put(at(0, 0, 1, 0, -1), handle),
      solid(
        kit.element,
        fluffy(grown ? '2,-120,42,20' : '0,-114,38,14', 9, 8),
        patch(tint(kit.element), '-22,-122,5 | 4,-116,3.4 | 20,-126,4'),
      ),
      solid(
        kit.coat,
        '-42,-102! -58,-64 -42,-24 0,-13 42,-24 58,-64 42,-102!',
        patch(kit.belly, '-8,-12,46,20'),
        kit.markings(at(14, -52, 0.8)),
      ),

      solid(kit.accent, '-46,-104,6.5 0,-99,7 46,-104,6.5'),
      solid(kit.element, '26,-108,9 28,-94,5 29,-84,6'),
    ],
    head: at(-4, -62, 0.95),
    crown: at(0, grown ? -102 : -86, 0.95),
  }
}

/** A bird folded from paper: all corners. */
export function origami(kit: Kit): Pose {
  return {
    body: [
      solid(shade(kit.accent), '-6,-56! 4,-158! 50,-62!'),
      solid(kit.coat, '30,-44! 112,-104! 66,-12!', patch(kit.far, '112,-104! 48,-24! 70,-8!')),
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
      solid(GOLD, '-78,-112! -116,-90! -74,-86!'),
      solid(
        kit.coat,
        '-62,-146! -18,-148! 6,-116! -6,-76! -54,-68! -84,-88! -84,-120!',
        patch(WHITE, '-62,-148! -18,-150! -50,-132! -86,-120!'),
      ),
    ],
    head: at(-34, -110, 0.82),
    crown: at(-38, -110, 0.85),
  }
}

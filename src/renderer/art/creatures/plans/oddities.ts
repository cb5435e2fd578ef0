import { at } from '../drawing/geometry'
import { copies, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { fluffy, shaggy, type Sketch } from '../drawing/sketch'
import { shade, tint, WHITE } from '../drawing/tones'
import { GOLD, WOOD } from '../palette'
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
        leg(kit, '-22,-26,11 -29,-11,11'),
        arm(kit, `-46,${face + 18},10 -72,${face + 4},9`),
        solid(
          kit.coat,
          edge(outline),
          patch(kit.belly, `-8,-24,40,${-face - 50}`),
          kit.markings(at(12, face + 6)),
        ),
        leg(kit, '~22,-26,12 27,-9,11.5'),
        arm(kit, `~44,${face + 24},10 62,${face + 38},9`),
      ],
      head: at(-2, face, 1.04, -3),
      crown: at(0, top + 48, 1.1, -3),
      hand: at(-74, face + 2, 0.95, -14),
      tail: at(52, -36, 0.8, 10),
      hiddenBack: at(42, face - 18, 0.85, 56),
      wings: [at(-40, face + 4, 0.66, -6, -1), at(40, face + 4, 0.74, 12)],
    }
  }
}

export const dumpling = ball((outline) => outline)
export const woolball = ball((outline) => fluffy(outline, 15, 6))
export const furball = ball((outline) => shaggy(outline, 18, 9))

/** A drop that slumps into a puddle, and then into a wave with arms. */
export const ooze = staged({
  baby: (kit) => ({
    body: solid(
      kit.coat,
      '14,-124! 16,-104 42,-82 56,-42 72,-14 54,-2 20,-3 -12,1 -46,-2 -70,-10 -56,-36 -48,-78 -18,-106',
      patch(kit.belly, '-8,0,52,20'),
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
  const drips = `0,${top - 8},70,30 | -34,${top + 14},6 -36,${top + 30},6 | 40,${top + 14},8 44,${top + 50},8 | 22,${top + 14},6 22,${top + 28},6`
  return {
    body: [
      solid(kit.far, `-40,-60,20 -72,-74,15 -82,-104,15 | -90,-100,6 -94,-76,6`),
      solid(
        kit.coat,
        `-4,${top} 42,${top + 20} 60,-66 76,-32 96,-12 70,0 30,-3 -8,2 -50,-2 -86,-8 -66,-34 -56,-74 -46,${top + 22}`,
        patch(kit.belly, '-10,-6,52,36'),
        patch(kit.accent, drips),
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
  const size = byStage(kit, 1, 1.08, 1.25)
  const middle = byStage(kit, -62, -80, -104)
  const knuckle = (colour: string): Drawing => put(at(0, 14), stone(colour))
  const stoneArm = byStage<Drawing>(
    kit,
    put(at(60, -46, 0.62, 120), knuckle(kit.accent)),
    [put(at(62, -88, 0.8, 60), knuckle(kit.far)), put(at(78, -60, 1.1, 170), knuckle(kit.accent))],
    [
      put(at(84, -88, 1, 130), knuckle(kit.far)),
      put(at(70, -130, 1.25, 44), knuckle(kit.accent)),
      put(at(88, -46, 1.45, 184), knuckle(kit.accent)),
    ],
  )
  return {
    body: [
      copies(
        stone(kit.far),
        at(-26 * size, -8, size * size * 0.95),
        at(28 * size, -6, size * size),
      ),
      put(at(0, 0, 1, byStage(kit, 12, 22, 0), -0.96), stoneArm),
      put(at(0, middle, size, -4), rock(kit, kit.markings(at(6, 4)))),
      stoneArm,
    ],
    head: at(-2, middle - 2, 1.02, -4),
    crown: at(0, middle - 8 * size, size, -4),
    hiddenBack: at(22, middle - 42 * size, size * 0.9, 22),
  }
}

/** Up to its chest in a molehill. The grown one has brought the children. */
export function burrower(kit: Kit): Pose {
  const pup = solid(
    kit.coat,
    '0,-40,24 0,0,25',
    patch(kit.belly, '-3,-30,13,10'),
    line('-15,-42 -11,-47 -7,-42 | 3,-42 7,-47 11,-42'),
    patch('#ff8ca0', '-4,-35,5.5,4'),
  )
  const grown = kit.stage !== 'baby'
  const lift = grown ? -22 : 0
  return {
    body: [
      grown ? copies(pup, at(-66, -26, 1, -16), at(68, -24, 1.05, 14)) : [],
      solid(kit.coat, `0,${lift - 70},38 0,-44,42`, patch(kit.belly, '-8,-40,24,36')),
    ],
    front: [
      solid(
        WOOD,
        fluffy(grown ? '0,-14,92,17' : '0,-14,66,17', 13, 5),
        patch(tint(WOOD), '-40,-14,6,4 | 12,-8,5,3 | 44,-16,7,4'),
      ),
      arm(kit, `~-36,${lift / 2 - 50},10 -32,-34,11`),
      arm(kit, `~34,${lift / 2 - 50},10 26,-32,11`),
    ],
    head: at(-2, lift - 96, 1, 6),
    hiddenBack: at(28, -62, 0.7, 64),
  }
}

/** A hovering lamp-robot, with a screen for a face and a spark for a foot. */
export function gadget(kit: Kit): Pose {
  const grown = kit.stage !== 'baby'
  const spring = line('-50,-76 -54,-60 | -60,-80 -64,-62', kit.belly)
  return {
    body: [
      put(at(0, -34, 0.8, 180), bolt(kit.element)),
      grown ? copies(bolt(kit.element), at(-22, -36, 0.6, 204), at(22, -36, 0.6, 156)) : [],
      solid(kit.accent, '-26,-44! -18,-26! 18,-26! 26,-44!'),
      grown
        ? fist(kit, '-44,-66,7 -76,-70,7 -84,-96,11')
        : solid(kit.accent, '-44,-84,14 -60,-84,12', spring),
      solid(
        kit.coat,
        '0,-136 44,-128 56,-88 44,-46 0,-40 -44,-46 -56,-88 -44,-128',
        patch(GOLD, '44,-112,3 | 44,-62,3'),
      ),
      solid(kit.belly, '-6,-121 28,-115 36,-88 28,-60 -6,-55 -40,-60 -48,-88 -40,-115'),
      grown ? fist(kit, '50,-74,7 78,-72,7 86,-50,11') : solid(kit.accent, '57,-84,10,17'),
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
        fluffy('0,-88,62,42', 9, 12),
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
      leg(kit, '-24,-24,10 -31,-10,9.5'),
      handle,
      grown
        ? [put(at(-94, -120, 0.62), cloud(kit.element)), spout]
        : put(at(0, 0, 1, 0, -1), handle),
      solid(kit.element, fluffy(grown ? '4,-126,44,26' : '0,-114,38,14', 9, 8)),
      solid(
        kit.coat,
        '-42,-102! -58,-64 -42,-24 0,-13 42,-24 58,-64 42,-102!',
        patch(kit.belly, '-8,-12,46,20'),
        kit.markings(at(14, -52, 0.8)),
      ),
      leg(kit, '~26,-24,11 30,-8,10'),
      solid(kit.accent, '-46,-104,6.5 0,-99,7 46,-104,6.5'),
      solid(kit.element, '26,-108,9 28,-94,5 29,-84,6'),
    ],
    head: at(-4, -62, 0.95),
    crown: at(0, grown ? -108 : -86, 0.95),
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

import { at } from '../drawing/geometry'
import { copies, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { fluffy } from '../drawing/sketch'
import { shade, tint } from '../drawing/tones'
import { GOLD, ROSE, WOOD } from '../palette'
import { HEADS } from '../parts/heads'
import { bolt, cloud, stone } from '../parts/motifs'
import { arm, fist, leg } from './limbs'
import { byStage, type Kit, type Pose } from './plan'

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
    airborne: true,
    head: at(0, -92, 0.9),
    crown: at(0, -94, 1),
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

/** A small mountain, running over with its element. */
export function volcano(kit: Kit): Pose {
  const flow =
    '0,-138,50,20 | -26,-128,7 -32,-108,7 | 2,-128,6 2,-114,6 | 26,-128,8 38,-96,8 46,-70,6'
  return {
    body: [
      leg(kit, '-30,-24,14 -38,-8,13'),
      leg(kit, '30,-24,14 36,-6,13.5'),
      fist(kit, '-44,-62,12 -76,-66,11 -88,-88,12'),
      solid(
        kit.coat,
        '-32,-136! -46,-90 -74,-34 -62,-16 0,-10 64,-16 76,-34 48,-90 34,-136! 0,-132',
        patch(
          kit.accent,
          '-80,-30! -52,-36! -38,-22! -12,-28! 14,-20! 40,-34! 82,-28! 70,0! -70,0!',
        ),
        patch(kit.element, flow),
      ),
      fist(kit, '~54,-60,11 80,-66,11 90,-88,12'),
    ],
    head: at(-2, -70, 1, -2),
    crown: at(0, -90, byStage(kit, 0.9, 1, 1.05)),
    hand: at(-90, -94, 0.9, -12),
  }
}

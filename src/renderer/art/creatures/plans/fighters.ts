import { at } from '../drawing/geometry'
import { line, patch, solid, type Drawing } from '../drawing/shapes'
import { shade } from '../drawing/tones'
import { fist, leg } from './limbs'
import { byStage, staged, type Kit, type Pose } from './plan'

function belt({ element }: Kit, y: number): Drawing {
  return patch(element, `-50,${y - 4},5.5 -4,${y + 3},5.5 50,${y - 4},5.5`)
}

function knot({ element }: Kit, y: number): Drawing {
  return [
    solid(element, `-8,${y},3 -18,${y + 18},4.5 | -6,${y},3 3,${y + 20},4.5`),
    solid(element, `-7,${y + 2},6`),
  ]
}

/** Broad in the shoulder, with fists up and a sash. */
export const brawler = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-12,-38,13 -28,-26,11 -31,-13,11'),
      leg({ ...kit, far: kit.coat }, '12,-36,14 28,-24,11 33,-11,11'),
      fist(kit, '-18,-68,10 -44,-60,9 -64,-68,10'),
      solid(
        kit.coat,
        '0,-94 29,-76 32,-40 2,-22 -29,-40 -28,-76',
        patch(kit.belly, '-7,-60,18,22'),
        kit.markings(at(0, -58, 0.6)),
        belt(kit, -41),
      ),
      knot(kit, -40),
      fist(kit, '~22,-66,10 44,-58,9 62,-70,10'),
    ],
    head: at(-2, -118, 1.06, -6),
    hand: at(-68, -72, 0.9, -24),
    tail: at(26, -32, 0.8, 42),
    hiddenBack: at(20, -62, 0.6, 70),
    wings: [at(-16, -70, 0.55, -20, -1), at(18, -70, 0.6, 24)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-12,-56,17 -38,-40,14 -42,-14,12'),
      leg({ ...kit, far: kit.coat }, '12,-54,18 36,-36,14 50,-12,12.5'),
      fist(kit, '-26,-104,14 -56,-100,12 -84,-104,12.5'),
      solid(
        kit.coat,
        '-4,-136 36,-116 35,-76 24,-44 -22,-44 -34,-76 -40,-114',
        patch(kit.belly, '-10,-90,23,30'),
        kit.markings(at(0, -90, 0.8)),
        belt(kit, -62),
      ),
      knot(kit, -61),
      fist(kit, '~24,-106,14 54,-94,12 68,-116,12.5'),
    ],
    head: at(-8, -154, 0.96, -5),
    hand: at(-90, -106, 1, -14),
    tail: at(28, -54, 0.9, 40),
    hiddenBack: at(28, -98, 0.8, 72),
    wings: [at(-22, -110, 0.75, -10, -1), at(24, -110, 0.85, 16)],
  }),
  mighty: (kit) => ({
    body: [
      leg(kit, '-18,-56,22 -46,-40,18 -50,-17,15.5'),
      leg({ ...kit, far: kit.coat }, '18,-54,23 48,-38,18 57,-15,16'),
      fist(kit, '-36,-124,20 -62,-122,20 -86,-124,15 -92,-154,15'),
      solid(
        kit.coat,
        '0,-164 52,-138 52,-88 34,-40 -30,-40 -50,-88 -52,-136',
        patch(
          kit.belly,
          '-8,-96,35,42',
          line('-36,-108 -22,-100 -9,-108! 6,-99 22,-108', shade(shade(kit.belly))),
        ),
        kit.markings(at(4, -100, 1.05)),
        belt(kit, -62),
      ),
      knot(kit, -61),
      fist(kit, '~38,-124,20 64,-120,21 88,-122,16 94,-152,16'),
    ],
    head: at(-6, -170, 0.98, 3),
    hand: at(-94, -162, 1.1, -8),
    tail: at(36, -56, 0.95, 44),
    hiddenBack: at(26, -140, 1, 30),
    wings: [at(-28, -136, 0.9, -4, -1), at(30, -136, 1, 10)],
  }),
})

/** Balanced on one leg, with the other in the air. */
export function kicker(kit: Kit): Pose {
  return {
    body: [
      fist(kit, '2,-108,11 -28,-112,10 -48,-126,10.5'),
      solid(kit.far, '0,-62,21 -40,-60,14 -74,-70,11'),
      solid(
        kit.belly,
        '-84,-80,15,26,-14',
        patch(kit.accent, '-83,-72,7,9 | -93,-91,3.4 | -85,-96,3.4 | -79,-89,3'),
      ),
      leg({ ...kit, far: kit.coat }, '16,-56,21 28,-34,14 22,-12,13'),
      solid(kit.coat, '22,-102,28 12,-68,30', patch(kit.belly, '4,-88,18,24,14'), belt(kit, -65)),
      knot(kit, -64),
      fist(kit, '~38,-102,11 62,-90,10 80,-102,10.5'),
    ],
    head: at(22, -148, byStage(kit, 1.1, 0.98, 0.92), 10),
    tail: at(38, -54, 0.9, 26),
    hiddenBack: at(40, -88, 0.6, 96),
    wings: [at(4, -110, 0.7, -10, -1), at(36, -106, 0.8, 20)],
  }
}

/** All shoulders, leaning on one knuckle and shaking the other. */
export function ape(kit: Kit): Pose {
  return {
    body: [
      leg(kit, '-10,-40,19 -26,-15,14'),
      fist(kit, '-40,-112,21 -74,-104,18 -94,-130,16'),
      solid(
        kit.coat,
        '-6,-160 46,-140 62,-84 48,-28 0,-20 -38,-48 -54,-118',
        patch(kit.belly, '-14,-82,30,40'),
        kit.markings(at(10, -90, 1.1)),
        belt(kit, -44),
      ),
      leg(kit, '~26,-36,16 26,-14,14'),
      knot(kit, -43),
      fist({ ...kit, far: kit.coat }, '46,-116,25 76,-80,20 80,-30,17'),
    ],
    head: at(-14, -146, byStage(kit, 1.2, 1.1, 1.02), -4),
    hand: at(-98, -138, 1.1, -10),

    hiddenBack: at(30, -140, 0.9, 36),
    wings: [at(-28, -126, 0.85, -4, -1), at(30, -126, 0.95, 8)],
  }
}

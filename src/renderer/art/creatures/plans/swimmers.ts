import { at } from '../drawing/geometry'
import { copies, line, patch, put, row, solid, type Drawing } from '../drawing/shapes'
import { shade, tint } from '../drawing/tones'
import { fin, thorn } from '../parts/motifs'
import { arm, leg, plated } from './limbs'
import { byStage, staged, type Kit, type Pose } from './plan'

function veil({ element }: Kit): Drawing {
  return solid(
    element,
    '-6,0! 12,-34 40,-58 72,-58! 60,-36 56,-14 40,0! 58,16 60,38 70,58! 36,54 10,30',
    line('6,-4 28,-30 54,-48 | 10,-2 44,-18 | 10,4 44,20 | 6,6 26,30 52,48', tint(element)),
  )
}

/** Round as a fry, veiled when grown, and a leaping giant at last. */
export const fish = staged({
  baby: (kit) => ({
    body: [
      put(at(50, -62, 0.7, -12), veil(kit)),
      copies(fin(kit.element), at(12, -100, 0.8, 26), at(-22, -24, 0.5, 200)),
      solid(
        kit.coat,
        '-12,-110 32,-96 62,-64 34,-28 -16,-16 -56,-36 -64,-68 -48,-98',
        patch(kit.belly, '-20,-16,56,26'),
        kit.markings(at(10, -62, 0.85)),
      ),
      put(at(26, -44, 0.58, 122), fin(kit.element)),
    ],
    airborne: true,
    head: at(-18, -68, 1, -4),
    crown: at(-18, -68, 0.92, -10),
  }),
  grown: (kit) => ({
    body: [
      put(at(48, -80, 1.12, -8), veil(kit)),
      copies(fin(kit.element), at(6, -110, 1.1, 28), at(-28, -42, 0.7, 196)),
      solid(
        kit.coat,
        '-20,-122 26,-110 62,-80 26,-46 -24,-34 -64,-52 -76,-78 -56,-110',
        patch(kit.belly, '-28,-34,60,25'),
        kit.markings(at(6, -76, 0.85)),
      ),
      put(at(14, -58, 0.75, 132), fin(kit.element)),
    ],
    airborne: true,
    head: at(-30, -82, 0.92, -4),
    crown: at(-28, -82, 0.9, -14),
  }),
  mighty: (kit) => ({
    body: [
      put(at(60, -72, 0.95, 14), veil(kit)),
      copies(fin(kit.element), at(48, -118, 0.9, 70), at(14, -144, 1.35, 36), at(-46, -68, 1, 212)),
      solid(
        kit.coat,
        '-26,-166 28,-152 60,-110 70,-68 36,-58 -14,-52 -62,-72 -84,-112 -64,-150',
        patch(kit.belly, '-30,-54,70,30,8'),
        kit.markings(at(12, -104, 1, 20)),
      ),
      put(at(10, -78, 1, 164), fin(kit.element)),
    ],
    airborne: true,
    head: at(-30, -116, 1.1, 4),
    crown: at(-28, -118, 1, -12),
  }),
})

const flipper = (colour: string): Drawing =>
  solid(
    colour,
    '~0,0,12 8,20,13 26,34,6',
    line('14,30 18,38 | 20,24 27,32', shade(shade(colour)), 1.8),
  )

/** Propped on flippers. The neck lengthens with age. */
export const paddler = staged({
  baby: (kit) => ({
    body: [
      put(at(-38, -40, 0.95, 10, -1), flipper(kit.far)),
      solid(
        kit.coat,
        '-24,-88 12,-68 52,-50 68,-26 40,-6 -20,-6 -50,-40',
        patch(kit.belly, '-30,-26,26,34'),
        kit.markings(at(16, -28, 0.75)),
      ),
      put(at(-2, -36), flipper(kit.coat)),
    ],
    head: at(-28, -94, 1.04, -8),
    tail: at(60, -26, 0.75, -8),
    back: at(30, -56, 0.8, 14),
  }),
  grown: (kit) => ({
    body: [
      put(at(-44, -46, 1.15, 14, -1), flipper(kit.far)),
      solid(
        kit.coat,
        '-34,-130 -6,-104 20,-74 62,-56 80,-28 44,-5 -26,-6 -58,-48 -56,-98',
        patch(kit.belly, '-42,-48,26,54'),
        kit.markings(at(18, -34, 0.9)),
      ),
      put(at(-6, -42, 1.2, -6), flipper(kit.coat)),
    ],
    head: at(-36, -130, 0.96, 5),
    tail: at(70, -28, 0.95, -16),
    back: at(36, -66, 0.92, 16),
  }),
  mighty: (kit) => ({
    body: [
      put(at(-48, -44, 1.3, 26, -1), flipper(kit.far)),

      solid(
        kit.coat,
        '14,-44,74,40 | -30,-52,32 -48,-100,21 -46,-150,19',
        plated(kit.belly, '-36,-14,22 -64,-70,15 -64,-140,11', at(-56, -80, 1.2)),
        kit.markings(at(-44, -84, 0.7)),
      ),
      put(at(-10, -36, 1.35, -18), flipper(kit.coat)),
    ],
    head: at(-48, -156, 1.02, -2),
    tail: at(72, -42, 0.85, 0),
    back: at(20, -78, 1.1, 2),
  }),
})

/** Upright in the water, with a pouch of a belly and a curled tail. */
export function seahorse(kit: Kit): Pose {
  const spines = row(thorn(kit.element), '22,-124 32,-90 30,-52', [0.6, 0.75, 0.7, 0.5])
  return {
    body: [
      kit.stage === 'baby' ? put(at(24, -88, 1, 80), fin(kit.element)) : spines,
      solid(
        kit.coat,
        '6,-130,20 -2,-90,35 18,-52,21 20,-22,14 -6,-8,11 -28,-22,9 -18,-37,6',
        plated(kit.belly, '-22,-86,22,38', at(-14, -88, 0.7)),
        kit.markings(at(-4, -72, 0.7)),
      ),
    ],
    airborne: true,
    head: at(0, -148, byStage(kit, 1.1, 0.98, 0.9), -4),
    wings: [at(-16, -96, 0.6, -30, -1), at(20, -90, 0.85, 30)],
  }
}

/** A folded hind leg on the right, with a long webbed foot. */
function crouch(colour: string): Drawing {
  return [
    solid(colour, '20,-16 30,-48 54,-66 70,-50 62,-18 42,-6'),
    solid(colour, '34,-8 48,-16 66,-18 82,-20 78,-11! 86,-5 76,-2! 70,3 44,1'),
  ]
}

/** Squats on wide haunches. The baby is a tadpole. */
export const frog = staged({
  baby: (kit) => ({
    body: [
      solid(tint(kit.element), '30,-74! 70,-82 92,-110 112,-122! 118,-80 92,-34 34,-26!'),
      solid(kit.coat, '30,-50,20 76,-56,11 102,-96,2'),
      leg(kit, '-18,-24,9 -24,-8,8'),
      leg({ ...kit, far: kit.coat }, '20,-24,10 22,-5,8.5'),
      solid(
        kit.coat,
        '0,-62,56,49',
        patch(kit.belly, '-12,-18,46,26'),
        kit.markings(at(10, -64, 0.85)),
      ),
    ],
    head: at(-6, -66, 1.04, -4),
    crown: at(-2, -66, 1, -4),
  }),
  grown: (kit) => ({
    body: [
      put(at(2, -3, 0.92, 0, -1), crouch(kit.far)),
      crouch(kit.coat),
      solid(
        kit.coat,
        '0,-100 38,-76 46,-34 0,-10 -42,-34 -36,-76',
        patch(kit.belly, '-8,-46,28,36'),
        kit.markings(at(8, -50, 0.8)),
      ),
      leg(kit, '~-28,-58,10 -28,-30,8.5 -22,-8,9'),
      leg(kit, '~26,-60,11 26,-30,9 18,-7,9.5'),
    ],
    head: at(-4, -104, 1.04, -6),
    tail: at(44, -60, 0.7, -30),
    hiddenBack: at(32, -70, 0.7, 56),
  }),
  mighty: (kit) => ({
    body: [
      put(at(-6, -3, 1.12, 0, -1), crouch(kit.far)),
      put(at(8, 0, 1.2), crouch(kit.coat)),
      arm(kit, '-40,-92,14 -72,-84,11 -94,-96,11'),
      solid(
        kit.coat,
        '0,-140 48,-110 58,-46 0,-4 -56,-46 -46,-110',
        patch(kit.belly, '-8,-64,42,50'),
        kit.markings(at(12, -76, 1.05)),
      ),
      arm(kit, '~42,-98,14 40,-74,12 20,-62,11'),
    ],
    head: at(-4, -138, 1.14, 4),
    hand: at(-97, -100, 1.1, -6),
    hiddenBack: at(44, -104, 0.9, 56),
  }),
})

import { at } from '../drawing/geometry'
import { line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { shade } from '../drawing/tones'
import { arm, leg } from './limbs'
import { byStage, staged, type Kit, type Pose } from './plan'

function robe(kit: Kit, outline: string, hem: number): Drawing {
  return solid(
    kit.accent,
    outline,
    patch(kit.belly, `-8,${-hem * 5}! -30,4! 6,4!`),
    kit.markings(at(6, -hem * 2.4, hem / 26)),
    line(`-70,${-hem * 0.6} 0,-5 70,${-hem * 0.6}`, kit.element, 7),
  )
}

function sleeve(kit: Kit, cloth: string, wrist: string): Drawing {
  return [arm(kit, wrist), solid(cloth.startsWith('~') ? kit.accent : shade(kit.accent), cloth)]
}

/** In a robe with wide sleeves. */
export const mystic = staged({
  baby: (kit) => ({
    body: [
      leg(kit, '-14,-14,9 -18,0,9'),
      leg(kit, '~14,-14,9 16,2,9'),
      sleeve(kit, '-14,-58,9 -38,-48,13', '~-38,-50,8 -54,-54,8'),
      robe(kit, '0,-80 24,-58 40,-10! 0,-2 -38,-10! -22,-58', 16),
      sleeve(kit, '~16,-58,9 30,-38,13', '~30,-38,8 30,-24,8'),
    ],
    head: at(-2, -102, 1.08, 8),
    hand: at(-62, -52, 0.85, -28),
    tail: at(30, -20, 0.85, 10),
    wings: [at(-14, -52, 0.55, -22, -1), at(16, -52, 0.6, 24)],
  }),
  grown: (kit) => ({
    body: [
      leg(kit, '-16,-14,10 -21,2,10'),
      leg(kit, '~16,-14,10 19,4,10'),
      sleeve(kit, '-18,-92,11 -48,-76,17', '~-48,-80,9 -70,-86,9'),
      robe(kit, '0,-120 28,-94 38,-48 54,-12! 0,-1 -48,-12! -34,-50 -26,-94', 23),
      sleeve(kit, '~20,-94,11 42,-66,17', '~42,-66,9 44,-46,9'),
    ],
    head: at(-4, -138, 1, -5),
    hand: at(-73, -88, 1, -8),
    tail: at(40, -26, 1, 10),
    wings: [at(-18, -88, 0.75, -14, -1), at(20, -88, 0.82, 18)],
  }),
  mighty: (kit) => ({
    body: [
      solid(
        shade(kit.element),
        '0,-150 44,-128 66,-66 96,-22! 60,-8 0,-14 -50,-8 -76,-22! -56,-70 -40,-128',
      ),
      sleeve(kit, '-24,-120,13 -58,-104,20', '~-58,-108,10 -84,-116,10'),
      robe(kit, '0,-152 34,-124 38,-62 58,-10! 0,2 -52,-10! -36,-62 -32,-124', 29),
      sleeve(kit, '~26,-122,13 58,-104,20', '~58,-108,10 82,-120,10'),
    ],
    head: at(-4, -168, 0.94, 3),
    hand: at(-87, -118, 1.15, -5),
    tail: at(56, -26, 1, 16),
    wings: [at(-22, -124, 0.9, -6, -1), at(24, -124, 1, 10)],
  }),
})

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
    airborne: true,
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
    airborne: true,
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
    airborne: true,
    head: at(-4, -128, 1.15, -3),
    crown: at(-2, -136, 1.12),
    hand: at(-98, -124, 1),
  }),
})

/** A small body hung between two wings: bats and sprites. */
export function flutterer(kit: Kit): Pose {
  const size = byStage(kit, 0.9, 1, 1.1)
  return {
    body: put(at(0, -90, size), [
      leg(kit, '-6,52,8 -14,72,6.5'),
      arm(kit, '-14,22,7 -38,36,6.5'),
      solid(
        kit.coat,
        '-2,-10 24,8 34,42 20,66 -10,60 -26,28',
        patch(kit.belly, '-10,30,15,24'),
        kit.markings(at(4, 36, 0.62, -14)),
      ),
      leg(kit, '~14,56,9 14,76,6.5'),
      arm(kit, '~16,16,7 6,32,6.5'),
    ]),
    airborne: true,
    head: at(-4, -118, byStage(kit, 1, 0.92, 0.86), -7),
    hand: at(-42 * size, -90 + 38 * size, 0.8, -34),
    tail: at(26 * size, -90 + 52 * size, 0.85, 44),
    wings: [at(-16, -70, 0.8, -16, -1), at(16, -70, 0.86, 12)],
  }
}

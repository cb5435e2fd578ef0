import type { OutfitId } from '@game/adventure/ids'
import { fill, inked, line, rod, solid } from '../scenery/kit/brush'
import { PAINT, shade } from '../scenery/kit/colour'
import { oval, scalloped, slab, star, twinkle } from '../scenery/kit/shapes'
import { layers, mirroredPair, place, repeat } from '../scenery/kit/svg'
import { closedCapsule } from '../scenery/parts/acorn-capsule'
import { daisyHead } from '../scenery/parts/flowers'
import type { Outfit } from './outfits'

const SHORTS = 'M-41 62L-45 120Q-24 128-4 120L0 104L4 120Q24 128 45 120L41 62Z'
const TROUSERS = 'M-41 62L-41 146H-5L0 104L5 146H41L41 62Z'
const JACKET = 'M-30-4H30Q44 30 46 92Q0 102-46 92Q-44 30-30-4Z'

function cloth(path: string, colour: string, detail = ''): string {
  return solid(path, colour, { depth: 8, detail })
}

function neckerchief(colour: string): string {
  return solid('M-32-4H32Q26 16 0 28Q-26 16-32-4Z', colour, { depth: 5 })
}

function dungarees(colour: string): string {
  return (
    cloth(
      'M-28 0H-18V30H18V0H28V56L41 62L45 120Q24 128 4 120L0 104L-4 120Q-24 128-45 120L-41 62L-28 56Z',
      colour,
    ) + mirroredPair(0, inked(oval(20, 39, 4), PAINT.yellow, 2.5))
  )
}

function belt(y: number, colour: string): string {
  return (
    inked(slab(-44, y, 88, 13, 3), colour, 4) + inked(slab(-9, y - 2, 18, 17, 4), PAINT.yellow, 3.5)
  )
}

function explorer({ trousers, scarf }: Outfit): string {
  return layers(
    dungarees(trousers),
    rod('M30 4Q6 50-34 76', 6, PAINT.wood, 3.5),
    solid('M-60 72H-16V102Q-16 114-38 114T-60 102Z', PAINT.wood, { depth: 6 }),
    inked('M-62 70H-14Q-14 96-38 96T-62 70Z', PAINT.bark, 4.5),
    place(-38, 94, closedCapsule(), { scale: 0.14 }),
    neckerchief(scarf),
  )
}

function gardener({ trousers, scarf }: Outfit): string {
  const wateringCan = layers(
    rod('M-12-8Q0-36 14-8M-16 18L-40-4', 5, PAINT.blue, 3.5),
    inked('M-50-2l14-14l3 16Z', PAINT.yellow, 3.5),
    cloth(slab(-20, -10, 42, 36), PAINT.blue),
  )
  return layers(
    cloth(SHORTS, scarf),
    cloth(
      'M-22 4H22L26 52Q46 70 50 112q-10 14-20 4q-10 12-20 2q-10 10-20 0q-10 10-20-2q-10 10-20-4Q-46 70-26 52Z',
      trousers,
    ),
    inked('M-20 76H20Q20 104 0 104T-20 76Z', PAINT.lime, 3.5),
    rod('M-34 60H34', 5, PAINT.pink, 3),
    place(0, 32, daisyHead(), { scale: 0.52 }),
    place(-64, 102, wateringCan),
  )
}

function sailor({ shirt, trousers, scarf }: Outfit): string {
  return layers(
    cloth('M-41 62L-46 146H-3L0 104L3 146H46L41 62Z', trousers),
    cloth(
      'M-30-4H30Q42 30 42 78H-42Q-42 30-30-4Z',
      shirt,
      line('M-44 38h88M-44 52h88M-44 66h88', 6, PAINT.blue),
    ),
    mirroredPair(0, inked(oval(20, 90, 4) + oval(20, 104, 4), PAINT.yellow, 2.5)),
    cloth('M-42 0H42L38 18L0 36L-38 18Z', trousers, line('M-38 11L0 28L38 11', 3, shirt)),
    mirroredPair(0, inked('M0 32L18 48L7 58Z', scarf, 3.5)),
    inked(oval(0, 34, 6), scarf, 3.5),
  )
}

function miner({ trousers, scarf }: Outfit): string {
  return layers(
    cloth(TROUSERS, trousers),
    dungarees(trousers),
    mirroredPair(0, line('M10 112H38', 6, PAINT.yellow)),
    belt(68, PAINT.bark),
    inked('M0 38l10 7l-10 15l-10-15Z', '#8fe6f0', 3),
    neckerchief(scarf),
    rod('M-58 50L-70 140', 6, PAINT.wood, 3.5),
    cloth('M-106 116Q-72 138-34 128Q-72 166-106 116Z', PAINT.stone),
  )
}

function ember({ shirt, trousers, scarf }: Outfit): string {
  const flames =
    'M-50 104V58q10 6 12 16q2-18 14-28q0 18 10 24q4-10 14-16q10 6 14 16q10-6 10-24q12 10 14 28q2-10 12-16V104Z'
  return layers(
    cloth(TROUSERS, trousers),
    cloth(
      JACKET,
      shirt,
      fill(flames, PAINT.orange) +
        place(0, 18, fill(flames, PAINT.yellow)) +
        line('M0 10V100', 3.5),
    ),
    cloth('M-20 4Q-60 22-76 2Q-92-10-112 0L-98 10L-112 26Q-92 18-76 28Q-46 40-20 18Z', scarf),
    rod('M-28 6Q0 22 28 6', 15, scarf),
  )
}

function mystic({ trousers, scarf, hatTrim }: Outfit): string {
  const sky = fill(
    star(-26, 108, 9) + star(28, 92, 7) + twinkle(8, 122, 9) + twinkle(-14, 84, 6),
    hatTrim,
  )
  return layers(
    cloth(
      'M-30-4H30Q44 60 58 150Q0 166-58 150Q-44 60-30-4Z',
      trousers,
      sky + line('M-60 141Q0 157 60 141', 7, hatTrim),
    ),
    rod('M-40 62Q0 72 40 62M14 68l6 26', 5, scarf, 3),
    neckerchief(shade(trousers, 1.4)),
    inked('M0 16l10 12l-10 14l-10-14Z', scarf, 3.5),
  )
}

function mountaineer({ shirt, trousers, scarf }: Outfit): string {
  const quilting =
    line('M-46 34Q0 44 46 34M-46 56Q0 66 46 56', 3, shade(shirt, 1.5)) +
    line('M0 10V96', 4, PAINT.yellow)
  return layers(
    cloth(TROUSERS, trousers),
    mirroredPair(0, inked(scalloped(23, 146, 21, 8, 8), scarf, 4)),
    cloth(JACKET, shirt, quilting),
    rod('M-42 90Q0 100 42 90', 10, scarf),
    repeat(2, (coil) => rod(oval(-34 + coil * 6, 88, 13, 22), 4, PAINT.orange, 2.5)),
    cloth(scalloped(0, 8, 42, 17, 11), scarf),
  )
}

function champion({ shirt, trousers, scarf: gold }: Outfit): string {
  const sash = line('M34 4L-40 76', 21, gold) + line('M34 4L-40 76', 14, trousers)
  const epaulette =
    inked('M28 6h30v16l-6-4l-4 5l-5-5l-5 4l-4-5Z', gold, 3.5) + inked(oval(42, 5, 17, 7), gold, 4)
  return layers(
    cloth(TROUSERS, trousers, line('M-35 90v56M35 90v56', 4, gold)),
    cloth(
      'M-30-4H30Q44 40 52 116L14 106L0 84L-14 106L-52 116Q-44 40-30-4Z',
      shirt,
      sash + line('M-52 110L-16 101L0 78L16 101L52 110', 6, gold),
    ),
    belt(68, PAINT.red),
    mirroredPair(0, epaulette),
    inked(star(0, 38, 18), gold, 3.5),
    inked(twinkle(-112, 20, 16) + twinkle(122, 96, 13) + twinkle(-128, 104, 9), gold, 3.5),
  )
}

/** A cape with a hem of `trim`, to go behind the body. */
export function cape(colour: string, trim: string): string {
  const hem = 'Q-70 176-44 162Q0 176 44 162Q70 176 98 156'
  return cloth(
    `M-38 0Q-74 60-98 156${hem}Q74 60 38 0Z`,
    colour,
    fill('M-30 0L-62 170H62L30 0Z', shade(colour, 1.4)) + line(`M-98 156${hem}`, 24, trim),
  )
}

/** What goes over the shirt and legs. The neck is at the origin and the ankles are 150 below it. */
export const GARMENTS: Record<OutfitId, (outfit: Outfit) => string> = {
  explorer,
  gardener,
  sailor,
  miner,
  ember,
  mystic,
  mountaineer,
  champion,
}

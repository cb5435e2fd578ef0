import type { GearId } from '@game/adventure/ids'
import { fill, glow, inked, line, rod, solid } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { oval, slab, twinkle } from '../scenery/kit/shapes'
import { mirroredPair, svgDocument } from '../scenery/kit/svg'

const FINISH = { outline: 4.5, depth: 6 }

const GEAR: Record<GearId, () => string[]> = {
  'field-glasses': () => [
    inked(slab(38, 34, 24, 16, 4), PAINT.bark, 4),
    mirroredPair(
      50,
      inked(slab(23, 14, 18, 14, 4), PAINT.bark, 4) +
        solid('M20 26H44L48 66H8Z', PAINT.pine, FINISH) +
        inked(oval(28, 68, 20), PAINT.yellow, 4.5) +
        inked(oval(28, 68, 12.5), tint(PAINT.blue), 3),
    ),
    line('M21 66q1-5 6-6M65 66q1-5 6-6', 3.5, PAINT.white),
  ],
  'picnic-basket': () => [
    rod('M22 50C20 2 80 2 78 50', 6, PAINT.wood, 3.5),
    inked(oval(62, 42, 12), PAINT.red, 3.5),
    solid('M10 48H90L80 90H20Z', PAINT.wood, {
      ...FINISH,
      detail: line('M10 63H90M10 77H90M34 48V90M50 48V90M66 48V90', 2.5, shade(PAINT.wood, 1.5)),
    }),
    inked('M8 46Q30 36 56 46L30 74Z', PAINT.white, 4),
    fill(oval(23, 50, 3.5) + oval(39, 50, 3.5) + oval(30, 61, 3.5), PAINT.red),
  ],
  'lucky-bell': () => [
    inked(oval(50, 82, 10), PAINT.orange, 4),
    solid('M14 78Q28 66 28 46C28 16 72 16 72 46Q72 66 86 78Q50 88 14 78Z', PAINT.yellow, FINISH),
    mirroredPair(50, inked('M50 20Q26 0 24 16Q24 32 50 20Z', PAINT.violet, 3.5)),
    inked(oval(50, 20, 6), PAINT.violet, 3.5),
    fill(twinkle(43, 52, 12), PAINT.white),
  ],
  'spark-flask': () => [
    inked(slab(39, 6, 22, 18, 4), PAINT.wood, 4),
    solid('M38 22H62V36C96 50 86 94 50 94S4 50 38 36Z', tint(PAINT.blue), FINISH),
    glow(oval(50, 65, 28), PAINT.yellow, 1),
    inked(twinkle(50, 65, 21), PAINT.yellow, 3),
    inked(slab(33, 20, 34, 9, 4), PAINT.white, 3.5),
  ],
}

/** ViewBox "0 0 100 100". */
export const gearSvg = (gear: GearId): string => svgDocument(100, 100, ...GEAR[gear]())

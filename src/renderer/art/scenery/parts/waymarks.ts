import { fill, glow, inked, line, rod, shadow, solid } from '../kit/brush'
import { luminous, PAINT, shade, tint } from '../kit/colour'
import { oval, scalloped, slab, star } from '../kit/shapes'
import { layers, mirroredPair } from '../kit/svg'

/** A swallow-tailed flag on a pole 150 tall, standing on the origin. */
export function pennant(colour: string): string {
  return layers(
    rod('M0 0V-144', 7, PAINT.wood),
    solid('M4-138Q40-148 82-132L58-112L80-88Q40-102 4-90Z', colour, { outline: 5, depth: 6 }),
    inked(oval(0, -148, 8), PAINT.yellow),
  )
}

/** Three stones, one on another, 80 tall, standing on the origin. */
export function cairn(): string {
  const finish = { outline: 4, depth: 6 }
  return layers(
    shadow(4, 2, 50),
    solid(oval(0, -17, 42, 19), PAINT.stone, finish),
    solid(oval(3, -45, 30, 15), tint(PAINT.stone), finish),
    solid(oval(-2, -68, 18, 12), PAINT.stone, finish),
  )
}

/** The arch at the trail's end, 240 wide and 260 tall, standing on the origin. */
export function guardianGate(): string {
  const pillar = solid('M58 0L62-176H108L118 0Z', PAINT.stone, {
    outline: 7,
    detail: line('M60-60h30M84-118h30M90-60v-24', 4, shade(PAINT.stone, 1.6)),
  })
  const eye = fill('M12-104q14-20 32-16q-2 22-32 16Z', luminous(PAINT.yellow))
  return layers(
    shadow(0, 2, 140, 20),
    fill('M-64 0V-180H64V0Z', '#4a3480'),
    glow(oval(0, -90, 70, 90), PAINT.violet, 0.7),
    mirroredPair(0, eye + pillar),
    solid('M-134-216Q0-196 134-216L124-170Q0-158-124-170Z', tint(PAINT.stone), { outline: 7 }),
    solid(scalloped(-96, -212, 34, 13, 7), PAINT.leaf, { outline: 5, depth: 5 }),
    solid(star(0, -216, 42, 5, 0.55), PAINT.yellow, { outline: 6, depth: 7 }),
    solid(slab(-130, -14, 260, 20), PAINT.stone, { outline: 6, depth: 5 }),
  )
}

import { INK } from '../../type-colours'
import { fill, inked, line, shadow, solid } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { oval, scalloped } from '../kit/shapes'
import { layers, place, repeat } from '../kit/svg'
import { canopy, type Clump } from './foliage'

/** A broad tree about 300 tall for the middle distance, standing on the origin. */
export function roundTree(colour: string, outline = 0): string {
  const trunk = 'M-26 2Q-10-16-13-70L-34-130H34L13-72Q10-16 28 2Q0 9-26 2Z'
  const clumps: Clump[] = [
    [0, -140, 76, 1],
    [-6, -236, 72],
    [62, -184, 62, 0.5],
    [-64, -178, 64],
    [70, -128, 48, 0.6],
    [-70, -124, 48, 0.3],
    [2, -170, 58],
  ]
  return layers(
    shadow(22, 2, 100, 16),
    solid(trunk, PAINT.bark, { outline, depth: 12 }),
    canopy(clumps, colour, outline),
  )
}

/** A fir about 330 tall, standing on the origin. */
export function fir(colour: string = PAINT.pine, outline = 0): string {
  const tier =
    'M0-124Q26-58 94-20Q84-4 60-12Q58 6 30-4Q20 14 0 0Q-20 14-32-4Q-56 6-62-12Q-84-4-94-20Q-26-58 0-124Z'
  const needles =
    line('M-44-40l-9 12M-22-34l-5 14M4-30v13M28-38l6 12', 3.5, tint(colour)) +
    fill(oval(4, -84, 60, 40), shade(colour, 1.4), 0.3)
  const boughs = solid(tier, colour, { outline, depth: 15, detail: needles })
  return layers(
    shadow(18, 0, 76, 12),
    solid('M-17 2Q-9-14-10-50H10Q9-14 17 2Q0 7-17 2Z', PAINT.bark, { outline, depth: 7 }),
    repeat(5, (level) =>
      place(level % 2 ? 2 : -1, -26 - level * (56 - level * 1.5), boughs, {
        scale: 1 - level * 0.15,
        turn: level % 2 ? 2 : -2,
      }),
    ),
  )
}

/** The trunk of a foreground tree, 620 tall with a bough to the right, standing on the origin. */
export function greatTrunk(): string {
  const trunk =
    'M-140 8Q-70-14-62-110Q-50-260-72-380Q-92-470-160-560L-104-600Q-50-540-24-470Q-16-550-30-630' +
    'H46Q44-530 52-466Q120-516 220-526Q270-534 300-590L318-582Q296-512 226-494Q100-468 74-380Q50-270 66-120Q74-24 152 6' +
    'Q104 24 52-2Q34 34-4 26Q-24 18-40 0Q-88 26-140 8Z'
  const grain = layers(
    line(
      'M-30-30Q-16-110-26-190M22-20Q10-70 18-140M-20-250Q-18-330-42-410M34-330Q40-400 96-450M8-400Q16-470 10-540',
      5,
      shade(PAINT.bark, 1.3),
    ),
    line('M-44-150q6-60 0-120M-4-60q4-40 0-76M-4-320q0-30-6-56', 4, tint(PAINT.bark)),
    line(
      'M-96-4q30-14 44-56M104 0q-34-16-50-62M2-340q-26 40-16 84M34-196q14-30 8-70',
      4,
      shade(PAINT.bark, 1.3),
    ),
    fill(scalloped(20, -600, 300, 170, 17), INK, 0.22),
  )
  return layers(
    shadow(16, 12, 180, 30),
    solid(trunk, PAINT.bark, { outline: 7, depth: 34, detail: grain }),
    inked('M10-262q26 14 22 46q-4 26-24 24q-22-4-20-32q2-26 22-38Z', tint(PAINT.bark), 4),
    fill(oval(11, -222, 11, 19), shade(PAINT.bark, 2.6)),
  )
}

/** The trunk of a silver birch, 700 tall and leaning a little, standing on the origin. */
export function birchTrunk(): string {
  const trunk =
    'M-44 4Q-24-30-26-200Q-26-330-44-420Q-90-500-170-560L-160-576Q-90-530-48-474L-62-700H-22Q-8-480 12-360Q26-200 26-90Q28-24 48 4Q0 16-44 4Z'
  const scars = repeat(11, (index) => {
    const y = -40 - index * 52
    const drift = index > 4 ? (4 - index) * 6 : 0
    return index % 2
      ? `M${drift - 34} ${y}q22-2 34 5q-16 8-34 7Z`
      : `M${drift + 32} ${y}q-26 0-38 7q18 7 38 4Z`
  })
  return (
    shadow(24, 8, 90, 18) +
    solid(trunk, '#f6efe4', { outline: 6, depth: 15, detail: fill(scars, '#6f6486') })
  )
}

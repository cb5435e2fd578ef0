import { fill, inked, line, patterned, rod, solid, stitches } from '../../scenery/kit/brush'
import { PAINT, shade } from '../../scenery/kit/colour'
import { oval } from '../../scenery/kit/shapes'
import { each, layers, mirroredPair, place } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { SKINS } from '../kit/colours'
import { blush, eyesAndBrows, mouth, nose, skull } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { shoe } from '../kit/limbs'

const SKIN = SKINS.sand
const HAIR = '#565070'
const OILSKIN = '#ffcf33'

function float(x: number, y: number, turn: number, colour: string): string {
  const body = oval(0, 0, 9, 11)
  const art =
    line('M0-22V16', 3.4) +
    patterned(body, 3.2, fill(body, PAINT.white), fill('M-10-12H10V0H-10Z', colour))
  return place(x, y, art, { turn })
}

function head(mood: Mood): string {
  return layers(
    cloth('M-66-40Q-104 0-98 44Q0 20 98 44Q104 0 66-40Z', shade(OILSKIN, 1.2)),
    solid('M-58-30Q-70 20-62 50H62Q70 20 58-30Z', HAIR, {
      depth: 5,
      detail: line('M-58 0V48', 4, PAINT.stone),
    }),
    skull(
      SKIN,
      52,
      46,
      62,
      blush(36, 30, 0.25) + mirroredPair(0, line('M16 24q9 4 18 0', 2.2, shade(SKIN, 1.6))),
    ),
    cloth(
      'M-56-38Q-56-98 0-98T56-38Z',
      OILSKIN,
      stitches('M0-98V-50M-28-90Q-38-70-36-48M28-90Q38-70 36-48', 2.2, shade(OILSKIN, 2.4)),
    ),
    cloth('M-84-6Q-70-58 0-58T84-6Q50-32 0-32T-84-6Z', OILSKIN),
    float(-40, -62, -24, PAINT.red),
    float(-14, -70, -6, PAINT.teal),
    float(42, -62, 24, PAINT.red),
    eyesAndBrows(
      mood,
      { shape: 'almond', skin: SKIN, x: 24, y: 9, size: 0.95 },
      { colour: HAIR, weight: 5.5 },
    ),
    nose(SKIN, 'M-6 25Q0 34 7 25'),
    mouth(mood, 42, 0.85, 'M-10 3H9l3-2'),
  )
}

function tackle(): string {
  const boot = place(0, 40, shoe(PAINT.bark, 40), { scale: 0.6, mirrored: true })
  return layers(
    line('M-128-112V-6', 2.2),
    place(-128, -22, boot, { turn: 14 }),
    rod('M-92 284L-100 40Q-104-90-128-114', 5, PAINT.wood, 3.4),
    inked(oval(-108, 172, 12), PAINT.stone, 4) + line('M-108 172l-12 10', 4),
  )
}

/** Perch, who works the ferry. */
export function wardenOfLake(mood: Mood): Figure {
  const toggles = each([112, 146, 180], (y) => rod(`M-4 ${y}h22`, 5, PAINT.bark, 3))
  return figure(mood, {
    crown: 140,
    ground: 290,
    legs: standing(26, 290, 22, '#4d5586', shoe(PAINT.pine, 52)),
    body: layers(
      cloth(
        'M-34 56Q-60 66-64 130L-76 228Q0 246 76 228L64 130Q60 66 34 56Z',
        OILSKIN,
        line('M8 90V240M30 188h30', 3.6) + line('M-44 170l-4 36', 6, PAINT.cream),
      ),
      toggles,
      inked('M-26 54H26V86H-26Z', '#3f62b8', 4),
      mirroredPair(0, cloth('M0 92L26 54L50 70L32 100Z', OILSKIN)),
    ),
    head: head(mood),
    shoulder: [46, 90],
    sleeve: { colour: OILSKIN, width: 26, hand: SKIN },
    rest: { elbow: [76, 128], wrist: [76, 176], hand: 'fist' },
    grip: { elbow: [-70, 160], wrist: [-84, 142] },
    prop: tackle(),
  })
}

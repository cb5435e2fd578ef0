import type { CapsuleId } from '@game/adventure/ids'
import { fill, glow, inked, stitches } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { oval, twinkle } from '../scenery/kit/shapes'
import { faded, layers, place, svgDocument } from '../scenery/kit/svg'
import { INK } from '../type-colours'
import { CAPSULE_DESIGNS, type CapsuleDesign } from './capsule-designs'

type CapsuleState = 'closed' | 'open' | 'empty'

function shutCapsule({ nut, cap }: CapsuleDesign): string {
  return nut() + cap()
}

function openCapsule({ nut, cap, rim }: CapsuleDesign): string {
  return layers(
    nut(),
    inked(oval(0, -8, 61, 16), rim, 8),
    fill(oval(0, -5, 46, 9), PAINT.cream),
    glow(oval(8, -24, 70, 56), '#fff3a8', 1),
    place(-20, -40, cap(), { turn: -32, scale: 0.8 }),
    inked(twinkle(58, -50, 20) + twinkle(78, -80, 11), PAINT.yellow, 4),
  )
}

function emptySlot(): string {
  const outline =
    'M0-62C38-62 74-48 73-10Q72 2 61 4C62 44 34 70 11 77Q0 90-11 77C-34 70-62 44-61 4Q-72 2-73-10C-74-48-38-62 0-62Z'
  // A mid tone, so that the slot shows on both the day and the night theme.
  return faded(0.8, fill(outline, INK, 0.12), stitches(`${outline}m0 0q0-14-9-22`, 8, '#968cb0'))
}

const DRAWINGS = { closed: shutCapsule, open: openCapsule, empty: emptySlot }

/** A capsule: an acorn, dressed after its kind. ViewBox "0 0 220 220"; its tip is at (110, 215). */
export function capsuleSvg(state: CapsuleState, kind: CapsuleId = 'catch'): string {
  return svgDocument(220, 220, place(110, 128, DRAWINGS[state](CAPSULE_DESIGNS[kind])))
}

import type { Monster } from '@game/roster/monster'
import { assemble, type Framing } from './assemble'
import { designFor } from './casting'
import type { Design } from './design'
import { paintedSvg, silhouetteSvg } from './drawing/svg'
import { asWorn } from './kit'
import type { Mood } from './parts/face'

export type { Framing, Mood }
/** `gleaming` is the rare colouring; `silhouette` is one flat shape in ink. */
export const FORMS = ['normal', 'gleaming', 'silhouette'] as const
export type Form = (typeof FORMS)[number]

interface Look {
  readonly form?: Form
  readonly mood?: Mood
  /** The colour of a band round a silhouette. */
  readonly rim?: string
}

/**
 * A standalone SVG document, 256 by 256, of a monster facing left with its feet on y = 240.
 * Every form and mood of a monster has the same outline, so one can be swapped for another.
 */
export function portraitSvg(
  monster: Pick<Monster, 'name' | 'type' | 'strength' | 'look'>,
  { form = 'normal', mood = 'idle', rim }: Look = {},
): string {
  const shapes = assemble(designFor(monster), mood, form === 'gleaming')
  return form === 'silhouette' ? silhouetteSvg(shapes, rim) : paintedSvg(shapes)
}

/** A design that is nobody's yet, whole or close up. */
export function designSvg(design: Design, framing: Framing): string {
  return paintedSvg(assemble(asWorn(design), 'idle', false, framing))
}

import { isHeadCovered } from '@game/trainer/look'
import { fill, inked, line, solid } from '../scenery/kit/brush'
import { mix, shade, tint } from '../scenery/kit/colour'
import { clipped, layers, mirroredPair, place } from '../scenery/kit/svg'
import { HATS } from '../props/hats'
import type { Mood } from './character'
import type { Dress } from './dress'
import { cheekMarks, EAR_WEAR, GLASSES } from './kit/extras'
import { blush, ears, eyesAndBrows, mouth } from './kit/face'
import { HAIR_COLOURS } from './kit/colours'

export const FACE = 'M-60-20C-60-80 60-80 60-20V14C60 48 30 60 0 60S-60 48-60 14Z'

/** Where hair meets skin. Elsewhere the front of the hair runs into the back with no line. */
const HAIRLINE = 'M-70 60V-8L-52-20V-42H52V-20L70-8V60Z'

function backOfHair({ hair, style }: Dress): string {
  return layers(
    style.isStubble ? '' : line(style.front, 9),
    style.behind ? solid(style.behind, hair, { outline: 6, depth: 5 }) : '',
  )
}

export function frontOfHair({ look, hair, style }: Dress, path: string): string {
  if (isHeadCovered(look)) return solid(path, hair, { depth: 5 })
  if (style.isStubble) return clipped(FACE, fill(path, hair, 0.55)) + line(FACE, 6)
  const shine = line('M-46-42Q-36-58-18-62', 5, tint(hair))
  return fill(path, hair) + shine + clipped(HAIRLINE, line(path, 5))
}

export function strands({ look, hair, style, scarf }: Dress): string {
  const colour = isHeadCovered(look) ? shade(hair, 1.6) : mix(tint(hair, 2), shade(hair), 0.25)
  return (
    (style.strands ? line(style.strands, 3, colour) : '') +
    (style.ties ? inked(style.ties, scarf, 3) : '')
  )
}

export function earsOf({ skin, look, style }: Dress): string {
  return style.hidesEars
    ? ''
    : ears(skin, 61, 18) + mirroredPair(0, place(61, 18, EAR_WEAR[look.ears]()))
}

export const hatOf = ({ wearsHat, hat, hatColour, hatTrim }: Dress): string =>
  wearsHat ? HATS[hat](hatColour, hatTrim) : ''

/** The head of somebody from the look kit, seen from the front. */
export function trainerHead(dress: Dress, mood: Mood): string {
  const { look, skin, style } = dress
  const eyes = { shape: look.eyes, skin, x: 25, y: 14, size: look.eyes === 'round' ? 1 : 1.1 }
  return layers(
    backOfHair(dress),
    earsOf(dress),
    solid(FACE, skin, { outline: 6, depth: 6, detail: blush(40, 31) + cheekMarks(look) }),
    eyesAndBrows(mood, eyes, { colour: HAIR_COLOURS[look.hairColour], weight: 3 }),
    line('M-3 26q3 3 6 0', 3, shade(skin, 2.4)),
    mouth(mood, 36, 0.9),
    frontOfHair(dress, style.front),
    strands(dress),
    GLASSES[look.glasses](),
    place(0, -40, hatOf(dress), { turn: -3 }),
  )
}

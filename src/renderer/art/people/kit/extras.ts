import type { Look, Option } from '@game/trainer/look'
import { fill, inked, line, rod } from '../../scenery/kit/brush'
import { mix, PAINT } from '../../scenery/kit/colour'
import { oval, scalloped, slab } from '../../scenery/kit/shapes'
import { mirroredPair, place } from '../../scenery/kit/svg'
import { SKINS } from './colours'
import { freckles, plaster } from './face'

// All are drawn for the trainer's face, whose eyes are at (±25, 14) and ears at (±61, 18).

const CHEEKS: Record<Option<'cheeks'>, (skin: string) => string> = {
  plain: () => '',
  freckles: (skin) => freckles(skin, 32, 31),
  birthmark: (skin) => fill(scalloped(38, 26, 17, 20, 7), mix(skin, '#a8325e', 0.5)),
  vitiligo: (skin) =>
    fill(
      scalloped(-28, 10, 21, 20, 7) + scalloped(16, 45, 20, 11, 6) + oval(46, 22, 5),
      mix(skin, '#fff1e4', 0.75),
    ),
  plaster: () => place(36, 34, plaster(), { turn: -24, scale: 0.85 }),
}

export const cheekMarks = ({ cheeks, skin }: Look): string => CHEEKS[cheeks](SKINS[skin])

function frames(lens: string, colour: string): string {
  const rim = `${lens}M0 11q4 0 7 2M43 11L59 6`
  return mirroredPair(0, line(rim, 6.4) + line(rim, 2.6, colour))
}

export const GLASSES: Record<Option<'glasses'>, () => string> = {
  none: () => '',
  round: () => frames(oval(25, 14, 18), PAINT.yellow),
  square: () => frames(slab(7, -1, 37, 30, 7), PAINT.red),
  patch: () =>
    line('M-56-14L60 18', 3.6) + inked('M10 3L41 8Q42 30 25 29Q8 26 10 3Z', PAINT.teal, 3.6),
}

/** For the ear on the right, about its centre. */
export const EAR_WEAR: Record<Option<'ears'>, () => string> = {
  plain: () => '',
  'hearing-aid': () =>
    rod('M3-14Q16-14 14 4', 6, PAINT.blue, 2.6) +
    line('M2-13Q-2-6 2 0', 2.4, PAINT.white) +
    inked(oval(2, 2, 3.4), PAINT.blue, 2),
  earrings: () => line(oval(3, 18, 7), 7) + line(oval(3, 18, 7), 3, PAINT.yellow),
}

import { keeper, type KeeperMood } from '../../props/keeper'
import { line, solid } from '../../scenery/kit/brush'
import { layers, mirroredPair, place } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { moodSign, type Figure } from '../kit/figure'

const MOODS: Record<Mood, KeeperMood> = {
  calm: 'idle',
  blink: 'blink',
  glad: 'happy',
  worried: 'sorry',
  surprised: 'surprised',
  sly: 'sly',
}
const SCALE = 0.64

/** Pell, out from behind the counter. */
export function shopkeeper(mood: Mood): Figure {
  const paw =
    solid('M14 180H56V212Q72 216 70 232H14Z', '#8d88a8', { depth: 5 }) +
    line('M46 222v9M57 222v9', 3)
  const art = layers(
    mirroredPair(0, paw),
    place(-220 * SCALE, -152 * SCALE, keeper(MOODS[mood]), { scale: SCALE }),
    place(6, -22, moodSign(mood)),
  )
  return { art, crown: 92, ground: 232 }
}

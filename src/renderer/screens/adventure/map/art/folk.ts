import type { HabitatId } from '@game/adventure/ids'
import type { Daylight } from '@shared/settings'
import type { Character, Mood } from '@renderer/art/people/character'
import { figureOf } from '@renderer/art/people/portrait'
import { place } from '@renderer/art/scenery/kit/svg'
import type { Drawing } from '../painting/sprites'
import type { Biome } from './biomes'
import { drawing } from './drawing'
import { SECRET_PROPS } from './props/secrets'

const SCALE = 0.33

export function personDrawing(who: Character, mood: Mood): Drawing {
  return drawing(JSON.stringify([who, mood]), [-60, -176, 60, 6], () => {
    const { art, ground } = figureOf(who, mood)
    return place(0, -ground * SCALE, art, { scale: SCALE })
  })
}

/** From the ground to the top of the hat. It draws them to find out, so keep the answer. */
export function heightOf(who: Character): number {
  const { crown, ground } = figureOf(who, 'calm')
  return (crown + ground) * SCALE
}

export function secretDrawing(
  habitat: HabitatId,
  found: boolean,
  biome: Biome,
  daylight: Daylight,
): Drawing {
  const { art, box } = SECRET_PROPS[habitat][found ? 'found' : 'hidden']
  return drawing(`secret ${found}`, box, () => biome.light(daylight, art(daylight)))
}

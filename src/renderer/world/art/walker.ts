import type { OutfitId } from '@game/adventure/ids'
import type { Direction } from '@shared/commands'
import { trainerSvg } from '../../art/props/trainer'
import type { Drawing } from '../painting/sprites'

export function strideDrawings(
  name: string,
  outfit: OutfitId,
  facing: Direction,
  isReady: (one: Drawing) => unknown,
) {
  const standing: Drawing = {
    key: `${name} ${outfit} ${facing.length > 0}`,
    box: [-55, -106, 55, 4],
    svg: () => trainerSvg('stand', name, outfit),
  }
  return { standing, walking: [standing].filter(isReady) }
}

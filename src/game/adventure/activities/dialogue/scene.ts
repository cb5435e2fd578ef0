import type { Dialogue } from '../../state'
import type { SceneId } from '../../story/script'
import type { Turn } from '../../turn'

export const topOf = (scene: SceneId): Dialogue => ({ type: 'dialogue', scene, line: 0 })

export function beginScene(turn: Turn, scene: SceneId): undefined {
  turn.update({ activity: topOf(scene) })
}

import { beginScene } from '../activities/dialogue/scene'
import type { AdventureGame } from '../state'
import type { Turn } from '../turn'
import type { World } from '../world/world'
import { wardedIn } from './progress'
import type { SceneId } from './script'
import { scenesOf } from './step'
import { taleOf } from './tale'
import { wardenSteps } from './threads'

/** Gives a trainer from before the story the scenes that lie behind them, for the journal. */
export function joinStory(turn: Turn): void {
  const { game, world } = turn
  if (game.heard.length > 0 || game.activity.type === 'dialogue') return
  if (game.activity.type === 'starter') return beginScene(turn, 'opening')
  turn.update({ heard: scenesBehind(game, world) })
}

/** A whole chapter for each guardian caught. The answer and the ending are always left to play. */
function scenesBehind(game: AdventureGame, world: World): SceneId[] {
  const tale = taleOf(game, world)
  const warded = wardedIn(world)
  const chapters = game.guardiansCaught
    .filter((habitat) => warded.includes(habitat))
    .flatMap((habitat, chapter) => {
      const { meet, test, voice } = wardenSteps(habitat)
      return [meet, ...tale.filter((step) => step.chapter === chapter), test, voice]
    })
  const isFinished = game.ending !== null
  const lastDuels = tale.filter(
    ({ chapter, duel }) => isFinished && duel && chapter === warded.length,
  )
  return ['opening', 'partner', ...[...chapters, ...lastDuels].flatMap(scenesOf)]
}

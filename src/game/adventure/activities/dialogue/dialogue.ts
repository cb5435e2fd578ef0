import { hasBegun } from '../../progress/census'
import type { AdventureGame, Dialogue } from '../../state'
import { circumstancesOf } from '../../story/casting'
import { companyOf } from '../../story/company'
import type { SpeakerId } from '../../story/people'
import { linesOf, type SceneId } from '../../story/script'
import { hasHeard } from '../../story/step'
import type { MaybeRefusal, Turn } from '../../turn'
import type { World } from '../../world/world'
import { offerDuel } from '../duel/challenge'
import { hasBeaten, type Opponent } from '../duel/opponent'
import { beginScene } from './scene'

/** A challenge is heard once, so whoever is still to be beaten goes straight to the duel. */
export function talk(turn: Turn, person: SpeakerId): MaybeRefusal {
  const { game, world } = turn
  const step = companyOf(game, world).find((each) => each.person === person)
  if (!step) return { code: 'nobody-there' }
  const { scene, duel } = step
  if (!duel || duel.opponent.rematch || !hasHeard(game, scene)) return beginScene(turn, scene)
  return hasBeaten(game, duel.opponent)
    ? beginScene(turn, duel.won)
    : offerDuel(turn, duel.opponent)
}

export function nextLine(turn: Turn, dialogue: Dialogue): undefined {
  const line = dialogue.line + 1
  if (line < linesOf(dialogue.scene, circumstancesOf(turn.game.caught, turn.world)).length) {
    turn.update({ activity: { ...dialogue, line } })
  } else {
    finishScene(turn, dialogue)
  }
}

/** Read or skipped, a scene ends in the same way. */
export function finishScene(turn: Turn, { scene }: Dialogue): undefined {
  const opponent = duelAfter(turn.game, turn.world, scene)
  putInJournal(turn, scene)
  if (opponent) offerDuel(turn, opponent)
}

export function duelAfter(game: AdventureGame, world: World, scene: SceneId): Opponent | undefined {
  return companyOf(game, world).find((step) => step.scene === scene)?.duel?.opponent
}

/** Ends a scene, without the duel that it may lead to. */
export function putInJournal(turn: Turn, scene: SceneId): void {
  const { game } = turn
  turn.update({
    activity: { type: hasBegun(game) ? 'roaming' : 'starter' },
    heard: hasHeard(game, scene) ? game.heard : [...game.heard, scene],
  })
  if (scene === 'goodnight' && game.ending)
    turn.update({ ending: { ...game.ending, unseen: true } })
}

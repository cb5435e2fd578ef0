import { duelAfter } from '../activities/dialogue/dialogue'
import { hasBeaten } from '../activities/duel/opponent'
import type { AdventureGame, Dialogue } from '../state'
import type { World } from '../world/world'
import { circumstancesOf } from './casting'
import { companyOf } from './company'
import { actOf, voicesOf } from './progress'
import { linesOf, type SceneId } from './script'
import { hasHeard, type Step } from './step'
import { rematchSteps, requiredSteps } from './threads'
import type { DialogueView, PersonView, StoryGoal, StoryView } from './view-types'

export function viewStory(game: AdventureGame, world: World): StoryView {
  const { activity } = game
  return {
    act: actOf(game),
    voices: voicesOf(game),
    people: companyOf(game, world).map((step) => viewPerson(game, step)),
    dialogue: activity.type === 'dialogue' ? viewDialogue(game, world, activity) : null,
    heard: game.heard,
  }
}

function viewPerson(game: AdventureGame, { person, scene, duel }: Step): PersonView {
  const hasNews = duel?.opponent.rematch
    ? !hasBeaten(game, duel.opponent)
    : !!duel || !hasHeard(game, scene)
  return { id: person, hasNews, duels: !!duel }
}

function viewDialogue(game: AdventureGame, world: World, { scene, line }: Dialogue): DialogueView {
  // A later version may have shortened the scene.
  const last = linesOf(scene, circumstancesOf(game.caught, world)).length - 1
  return { scene, line: Math.min(line, last), leadsTo: sequelOf(game, world, scene) }
}

function sequelOf(game: AdventureGame, world: World, scene: SceneId): DialogueView['leadsTo'] {
  if (scene === 'opening') return 'starter'
  if (scene === 'goodnight') return 'ending'
  return duelAfter(game, world, scene) ? 'duel' : 'roaming'
}

const goalFor = (step: Step | undefined): StoryGoal | undefined =>
  step && { code: 'talk', person: step.person, place: step.place, scene: step.scene }

/** What the story can't go on without. */
export const storyGoal = (game: AdventureGame, world: World): StoryGoal | undefined =>
  goalFor(requiredSteps(game, world)[0])

export const rematchGoal = (game: AdventureGame, world: World): StoryGoal | undefined =>
  goalFor(rematchSteps(game, world).find(({ duel }) => duel && !hasBeaten(game, duel.opponent)))

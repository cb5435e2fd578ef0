import type { AdventureGame } from '../state'
import type { World } from '../world/world'
import { remarksAt } from './remarks'
import type { Step } from './step'
import { rematchSteps, requiredSteps, wandererSteps } from './threads'

/** Everybody who is where the player is, each with the one step that talking to them takes. */
export function companyOf(game: AdventureGame, world: World): Step[] {
  const { place } = game
  const steps = [
    ...requiredSteps(game, world),
    ...rematchSteps(game, world),
    ...remarksAt(game, world, place),
    ...(place === 'village' ? [] : wandererSteps(game, place)),
  ].filter((step) => step.place === place)
  return steps.filter((step, at) => steps.findIndex(({ person }) => person === step.person) === at)
}

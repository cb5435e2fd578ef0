import type { HabitatId } from '../ids'
import type { AdventureGame } from '../state'
import type { World } from '../world/world'
import { WANDERER_IDS } from './people'
import { routeOf, shareOf } from './progress'
import { dueIn, hasHeard, isDone, type Step, type Thread } from './step'
import { taleOf } from './tale'
import { WANDERERS } from './wanderers'

/** Of the species that bring out a guardian. Its warden's test comes well before it. */
const SHARE_BEFORE_A_TEST = 0.6

export function wardenSteps(habitat: HabitatId): Record<'meet' | 'test' | 'voice', Step> {
  const warden = { person: `warden-${habitat}`, place: habitat } as const
  return {
    meet: { ...warden, scene: `${habitat}-meet` },
    test: {
      ...warden,
      scene: `${habitat}-test`,
      duel: { opponent: { kind: 'warden', habitat }, won: `${habitat}-passed` },
    },
    voice: { ...warden, scene: `${habitat}-voice` },
  }
}

/**
 * What the story asks of the player now, the most pressing first. A warden's test waits for all
 * that is due before it, and a guardian waits for the test, which keeps every scene in its order.
 */
export function requiredSteps(game: AdventureGame, world: World): Step[] {
  const tale = dueIn(game, taleOf(game, world))
  const wardens: Step[] = []
  for (const habitat of routeOf(game, world)) {
    const { meet, test, voice } = wardenSteps(habitat)
    if (isDone(game, voice)) continue
    const isClear = !tale && wardens.length === 0
    const step = dueIn(game, [
      { ...meet, isReady: true },
      { ...test, isReady: isClear && shareOf(game, world, habitat) >= SHARE_BEFORE_A_TEST },
      { ...voice, isReady: game.guardiansCaught.includes(habitat) },
    ])
    if (step) wardens.push(step)
  }
  return tale ? [...wardens, tale] : wardens
}

/** Once the rival has shown what a duel is. The second waits until the warden's test is passed. */
export function wandererSteps(game: AdventureGame, habitat: HabitatId): Step[] {
  const thread: Thread = WANDERER_IDS.filter((id) => WANDERERS[id].habitat === habitat).map(
    (wanderer, order) => ({
      scene: wanderer,
      person: wanderer,
      place: habitat,
      duel: { opponent: { kind: 'wanderer', wanderer }, won: `${wanderer}-won` },
      isReady:
        hasHeard(game, 'rival-1-won') && hasHeard(game, `${habitat}-${order ? 'passed' : 'meet'}`),
    }),
  )
  return thread.filter((step) => step.isReady && !isDone(game, step))
}

/** After the ending. Each can be played again and again. */
export function rematchSteps(game: AdventureGame, world: World): Step[] {
  if (!hasHeard(game, 'goodnight')) return []
  const wardens = routeOf(game, world).map((habitat): Step => ({
    scene: `${habitat}-rematch`,
    person: `warden-${habitat}`,
    place: habitat,
    duel: { opponent: { kind: 'warden', habitat, rematch: true }, won: `${habitat}-rematch-won` },
  }))
  const rival: Step = {
    scene: 'rival-rematch',
    person: 'rival',
    place: 'village',
    duel: { opponent: { kind: 'rival', meeting: 5, rematch: true }, won: 'rival-rematch-won' },
  }
  return [...wardens, rival]
}

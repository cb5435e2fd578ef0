import { hasRoom } from '../activities/encounter/encounter'
import type { AdventureGame } from '../state'
import { keepersOf, type Keeper } from '../habitats/guardians'
import { isWild } from '../habitats/habitat-state'
import type { World } from '../world/world'
import type { Goal, ViewBeforeGoal } from '../view-types'
import { rematchGoal, storyGoal } from '../story/view'
import { lessonDue } from './lessons'

/** The next thing to do: what blocks play, then what is news, then the long task in hand. */
export function goalOf(game: AdventureGame, world: World, view: ViewBeforeGoal): Goal {
  const { type: activity } = game.activity
  if (view.starters) return { code: 'choose-starter' }
  if (activity === 'expedition') return { code: 'finish-expedition' }
  if (activity === 'duel') return { code: 'finish-duel' }
  if (!hasRoom(game)) return { code: 'make-room' }

  const keepers = keepersOf(game, world)
  const free = keepers.find(({ status }) => status !== 'caught')
  if (
    !game.counters.catches &&
    !game.ending &&
    view.sightings.some(({ role }) => role === 'wild')
  ) {
    return { code: 'lesson', lesson: activity === 'encounter' ? 'throw' : 'meet' }
  }
  const story = storyGoal(game, world)
  if (story) return story
  if (free && free.status !== 'hidden') return showdown(free, world)
  if (view.waysOn.length > 0) return { code: 'choose-habitat' }
  const news = newsIn(game, view)
  if (news) return news
  if (free && free.name !== world.finale.name) {
    const { habitat, progress, needed } = free
    return { code: 'wake-guardian', habitat, progress, needed }
  }
  const waiting = keepers.find(({ awaitsDuel }) => awaitsDuel)
  if (waiting) return showdown(waiting, world)
  return free ? fillIndex(view) : (rematchGoal(game, world) ?? afterTheEnding(view))
}

function showdown({ name, habitat, awaitsDuel }: Keeper, world: World): Goal {
  const whom = name === world.finale.name ? 'finale' : 'guardian'
  return { code: `${awaitsDuel ? 'duel' : 'catch'}-${whom}`, habitat, name }
}

function newsIn(game: AdventureGame, view: ViewBeforeGoal): Goal | undefined {
  const unvisited = game.habitats.find(
    ({ habitat, encounters, sightings }) =>
      encounters === 0 && sightings.some(isWild) && habitat !== game.place,
  )
  if (unvisited && !game.ending) return { code: 'visit-habitat', habitat: unvisited.habitat }
  const ready = view.evolutions.find(({ isNew }) => isNew)
  if (ready) return { code: 'evolve', id: ready.id, from: ready.from, into: ready.into }
  const here = view.habitats.find(({ id }) => id === view.place)
  if (here?.secret.status === 'ready') return { code: 'find-secret', habitat: here.id }
  const lesson = lessonDue(view)
  return lesson && { code: 'lesson', lesson }
}

/** Stays with the habitat that the trainer is in, as long as something is missing there. */
function fillIndex({ habitats, finale, place }: ViewBeforeGoal): Goal {
  const gaps = habitats.map(({ id, species, caught }) => ({
    habitat: id,
    missing: species - caught - (id === finale.habitat ? 1 : 0),
  }))
  const here = gaps.find(({ habitat, missing }) => habitat === place && missing > 0)
  const widest = gaps.reduce((best, gap) => (gap.missing > best.missing ? gap : best))
  return { code: 'fill-index', ...(here ?? widest) }
}

function afterTheEnding({ expedition, habitats }: ViewBeforeGoal): Goal {
  if (expedition.status === 'ready') return { code: 'try-expedition' }
  const hiding = habitats.find(({ secret }) => secret.status !== 'found')
  return hiding ? { code: 'find-secret', habitat: hiding.id } : { code: 'answer-requests' }
}

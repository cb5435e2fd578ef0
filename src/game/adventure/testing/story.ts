import { viewDuel } from '../../duel/duel'
import { whatIsLeftOf } from '../../duel/picking'
import { PLAYERS } from '../../duel/players'
import { keyOf } from '../activities/duel/opponent'
import { worldOf } from '../world/world'
import { unbegun } from './games'

const MOST_STEPS = 5000

/** Just after the choice of the first starter, with all the story still to come. */
export function atTheStart(among?) {
  const table = unbegun(among)
  table.play('choose-starter', { name: table.view.starters[0] })
  table.play('skip-scene')
  return table
}

/** For `playUntil`: the story waits for that scene, and its person is here. */
export const dueFor = (scene) => (view) =>
  view.goal.scene === scene && view.goal.place === view.place

/** Plays the duel on offer against a worn-out opponent until it is won, and gives the events. */
export function winDuel(table) {
  const { difficulty } = table.game
  const { challenge } = table.view
  table.set({ difficulty: 'gentle', losses: [[keyOf(challenge.opponent), 9]] })
  const cards = challenge.pool.map(({ card }) => card)
  const team = whatIsLeftOf(
    cards.map(({ name }) => name),
    cards,
  )
  const events = table.play('field-team', { team: team.map(({ name, rank }) => ({ name, rank })) })
  for (;;) {
    const { position, intent, turn, outcome } = viewDuel(table.game.activity.duel)
    if (outcome !== null) break
    events.push(...table.play('duel-move', { move: PLAYERS.greedy(position, intent.move), turn }))
  }
  table.set({ difficulty })
  return events
}

/**
 * Does what the Next card says until `isDone(view)`, and throws if that leads nowhere. A shy player
 * catches all there is before talking to anybody, and a chatty one hears everybody's news first.
 */
export function playUntil(table, isDone, manner = {}) {
  for (let step = 0; step < MOST_STEPS; step++) {
    const { view } = table
    if (isDone(view)) return table
    advance(table, view, manner)
  }
  throw new Error(`Stuck at ${JSON.stringify(table.view.goal)}`)
}

function advance(table, view, { route = [], isShy = false, isChatty = false }) {
  const { goal, story, place, waysOn, sightings } = view
  if (story.dialogue) return table.play('skip-scene')
  if (view.starters) return table.play('choose-starter', { name: view.starters[0] })
  if (view.challenge && view.challenge.outcome === null) return winDuel(table)
  if (view.challenge) return table.play('leave-duel')
  if (view.encounter) return table.roll(worldOf(table.roster).topRoll)
  if (view.ending?.unseen) return table.play('finish-ending')
  if (isChatty && chat(table, view)) return undefined

  const stranger = sightings.find(({ role, status }) => role === 'wild' && status !== 'caught')
  if (isShy && stranger) return table.play('meet', { id: stranger.id })
  if (waysOn.length > 0 && (isShy || goal.code === 'choose-habitat')) {
    return table.play('open-habitat', {
      habitat: route.find((id) => waysOn.includes(id)) ?? waysOn[0],
    })
  }
  const there = goal.place ?? goal.habitat ?? place
  if (there !== place) return table.play('travel', { to: there })
  if (goal.code === 'talk') return table.play('talk', { person: goal.person })
  if (goal.code === 'evolve') return table.play('evolve', { id: goal.id, into: goal.into })
  if (goal.code === 'find-secret') return table.play('search-secret')
  const wanted = sightings.find(({ name, role }) => role !== 'wild' && name === goal.name)
  const chosen = wanted ?? stranger ?? sightings.find(({ role }) => role === 'wild')
  if (chosen) return table.play('meet', { id: chosen.id })
  return table.play('travel', { to: view.habitats.findLast(({ open }) => open).id })
}

/** Looks round the village and the present habitat, and talks to the first who has news. */
function chat(table, { place }) {
  for (const stop of [place, 'village']) {
    const person = table
      .copy()
      .set({ place: stop })
      .view.story.people.find(({ hasNews }) => hasNews)
    if (!person) continue
    if (stop !== place) table.play('travel', { to: stop })
    table.play('talk', { person: person.id })
    return true
  }
  return false
}

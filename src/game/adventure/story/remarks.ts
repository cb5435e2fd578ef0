import type { HabitatId, Place } from '../ids'
import type { AdventureGame } from '../state'
import type { World } from '../world/world'
import { actOf, routeOf, voicesOf } from './progress'
import type { SceneId } from './script'
import { hasHeard, type Step } from './step'

/** Each villager, and the voice that puts their evening right. Any voice will do for the child. */
const VILLAGERS = [
  ['shopkeeper', 'caves'],
  ['baker', 'fields'],
  ['postie', 'lake'],
  ['clockmender', 'ridge'],
  ['bandleader', 'marsh'],
  ['rancher', 'summit'],
  ['child', null],
] as const satisfies readonly (readonly [string, HabitatId | null])[]

/** What everybody who lives at a place says when they have nothing else for the player. */
export function remarksAt(game: AdventureGame, world: World, place: Place): Step[] {
  if (place !== 'village') {
    const hasWarden = routeOf(game, world).includes(place)
    return hasWarden ? [{ scene: `${place}-remark`, person: `warden-${place}`, place }] : []
  }
  const act = actOf(game)
  const mentor: SceneId = act === 'question' ? 'mentor-sleepless' : `mentor-${act}`
  return [
    { scene: mentor, person: 'mentor', place },
    ...VILLAGERS.map((villager) => ({
      scene: remarkOf(game, villager),
      person: villager[0],
      place,
    })),
  ]
}

/** Two things can be true at once. A villager then says both, and keeps to the later. */
function remarkOf(game: AdventureGame, [person, voice]: (typeof VILLAGERS)[number]): SceneId {
  const act = actOf(game)
  if (act === 'rested') return `${person}-rested`
  const voices = voicesOf(game)
  const topics: SceneId[] = []
  if (voice ? voices.includes(voice) : voices.length > 0) topics.push(`${person}-mended`)
  if (act === 'listening') topics.push(`${person}-listening`)
  if (act === 'waiting' && topics.length === 0) topics.push(`${person}-listening`)
  return (
    topics.find((scene) => !hasHeard(game, scene)) ??
    game.heard.findLast((scene) => topics.includes(scene)) ??
    `${person}-sleepless`
  )
}

import type { Role } from '../events'
import type { HabitatId } from '../ids'
import { TRACKS_FULL } from '../limits'
import { caughtIn, hasCaught } from '../progress/census'
import type { AdventureGame, Sighting } from '../state'
import type { Turn } from '../turn'
import type { GuardianView } from '../view-types'
import type { Habitat, Species, World } from '../world/world'
import { habitatStateOf, isOpen, UNTOUCHED } from './habitat-state'

/** Encounters for which a guardian that got away stays away. */
const ABSENCE = 3
const GUARDIAN_COINS = 150

type Challenge = GuardianView & Readonly<{ habitat: HabitatId }>

export function guardianOf(game: AdventureGame, world: World, habitat: Habitat): Challenge | null {
  const { id, guardian, needed } = habitat
  if (!guardian) return null
  // An evolved guardian or a finale does not count towards bringing out the guardian.
  const aside = [guardian, world.finale].filter(
    (species) => species.habitat === id && hasCaught(game, species.name),
  )
  const progress = Math.min(caughtIn(game, world, id) - aside.length, needed)
  return challenge(game, guardian, { progress, needed, caught: game.guardiansCaught.includes(id) })
}

/** It comes out for a trainer who has every guardian and every other species. */
export function finaleOf(game: AdventureGame, world: World): Challenge {
  const needed = world.species.length - 1
  const onlyEvolved = world.habitats.filter(
    ({ id, guardian }) =>
      guardian && hasCaught(game, guardian.name) && !game.guardiansCaught.includes(id),
  )
  const progress = Math.min(game.caught.length - onlyEvolved.length, needed)
  const caught = hasCaught(game, world.finale.name)
  return challenge(game, world.finale, { progress, needed, caught })
}

/** The first guardian not yet caught, and after them the finale. */
export function nextChallenge(game: AdventureGame, world: World): Challenge {
  const guarded = world.habitats.find(
    ({ id, guardian }) => guardian && !game.guardiansCaught.includes(id),
  )
  return (guarded && guardianOf(game, world, guarded)) ?? finaleOf(game, world)
}

export function roleOf({ name, guardian }: Sighting, world: World): Role {
  if (!guardian) return 'wild'
  return name === world.finale.name ? 'finale' : 'guardian'
}

export function guardianSighting(game: AdventureGame, habitat: HabitatId): Sighting | undefined {
  return habitatStateOf(game, habitat)?.sightings.find(({ guardian }) => guardian)
}

export function summonGuardian(turn: Turn): void {
  const { game, before, world } = turn
  const { name, habitat, status, progress, needed } = nextChallenge(game, world)
  if (status === 'caught' || status === 'out' || progress < needed) return
  const nobodyElse = game.habitats.every(({ sightings }) => sightings.length === 0)
  if (game.guardianAway > 0 && game.tracks.meter < TRACKS_FULL && !nobodyElse) return

  const sighting: Sighting = { id: turn.newId(), name, guardian: true, approach: UNTOUCHED }
  turn.updateHabitat(habitat, ({ sightings }) => ({ sightings: [...sightings, sighting] }))
  turn.update({ guardianAway: 0 })
  turn.tell({
    type: 'guardian-appeared',
    habitat,
    id: sighting.id,
    name,
    role: roleOf(sighting, world),
    returning: before.guardianAway > 0 || guardianSighting(before, habitat)?.name === name,
  })
}

export function guardianGotAway(turn: Turn): void {
  turn.update({ guardianAway: ABSENCE })
}

export function guardianCaught(turn: Turn, { name, habitat }: Species, role: Role): void {
  if (role === 'guardian') turn.update({ guardiansCaught: [...turn.game.guardiansCaught, habitat] })
  turn.earn(GUARDIAN_COINS)
  turn.tell({ type: 'guardian-caught', habitat, name, role, coins: GUARDIAN_COINS })
}

function challenge(
  game: AdventureGame,
  { name, habitat }: Species,
  { progress, needed, caught }: { progress: number; needed: number; caught: boolean },
): Challenge {
  const isOut = guardianSighting(game, habitat)?.name === name
  const isDue = !caught && !isOut && progress >= needed && isOpen(game, habitat)
  const backIn = isDue ? game.guardianAway : 0
  const absence = backIn > 0 ? 'away' : 'hidden'
  const presence = isOut ? 'out' : absence
  return { name, habitat, status: caught ? 'caught' : presence, progress, needed, backIn }
}

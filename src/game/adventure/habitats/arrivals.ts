import { pickWeighted } from '../../lib/random'
import { SIGHTINGS_PER_HABITAT } from '../limits'
import { hasCaught } from '../progress/census'
import type { AdventureGame, Sighting } from '../state'
import { amountIn } from '../tally'
import type { Turn } from '../turn'
import type { Habitat, Species } from '../world/world'
import { habitatStateOf, reachableHabitats, UNTOUCHED, wanderersOf } from './habitat-state'
import { spendLure } from './lures'

const GLEAMING_ONE_IN = 256
const UNCAUGHT_SECOND_STAGE = 0.15
const UNCAUGHT_THIRD_STAGE = 0.05
/** A missing species' weight grows to this many times its own, over so many encounters there. */
const LONG_MISSING = { factor: 1.5, encounters: 100 }
const LURED_AND_MISSING = 2

/** `lured` is whether a lure is drawing its type. */
export function arrivalWeight(game: AdventureGame, species: Species, lured: boolean): number {
  if (hasCaught(game, species.name)) return species.weight
  const waited = (habitatStateOf(game, species.habitat)?.encounters ?? 0) / LONG_MISSING.encounters
  const longing = 1 + (LONG_MISSING.factor - 1) * Math.min(waited, 1)
  return species.weight * shynessOf(species) * longing * (lured ? LURED_AND_MISSING : 1)
}

function shynessOf({ stage }: Species): number {
  if (stage === 1) return 1
  return stage === 2 ? UNCAUGHT_SECOND_STAGE : UNCAUGHT_THIRD_STAGE
}

/** Brings every open habitat up to its number of sightings. */
export function replenish(turn: Turn): void {
  for (const habitat of reachableHabitats(turn.game, turn.world)) {
    const sightings = habitatStateOf(turn.game, habitat.id)?.sightings ?? []
    const present = sightings.filter(({ guardian }) => !guardian).length
    if (present >= SIGHTINGS_PER_HABITAT) continue
    const wanderers = wanderersOf(turn.game, turn.world, habitat)
    if (wanderers.length === 0) continue
    for (let count = present; count < SIGHTINGS_PER_HABITAT; count++) {
      arrive(turn, habitat, wanderers)
    }
  }
}

function arrive(turn: Turn, habitat: Habitat, wanderers: readonly Species[]): void {
  const { tracks } = turn.game
  const tracked = tracks.habitat === habitat.id && tracks.sightingId === null
  const { name } = tracked ? drawMissing(turn, wanderers) : drawWanderer(turn, wanderers)
  const gleaming = turn.dice.integer(1, GLEAMING_ONE_IN) === 1
  const id = turn.newId()
  const sighting: Sighting = { id, name, ...(gleaming && { gleaming }), approach: UNTOUCHED }

  turn.updateHabitat(habitat.id, ({ sightings }) => ({ sightings: [...sightings, sighting] }))
  if (tracked) turn.update({ tracks: { ...tracks, sightingId: id } })
  // Those who are there when a habitat opens were never seen to arrive.
  if (habitatStateOf(turn.before, habitat.id)) {
    turn.tell({ type: 'arrived', habitat: habitat.id, id, gleaming, tracked })
  }
}

function drawWanderer(turn: Turn, wanderers: readonly Species[]): Species {
  const { lures } = turn.game
  const lured = lures.length > 0 ? wanderers.filter(({ type }) => amountIn(lures, type) > 0) : []
  if (lured.length === 0) return draw(turn, wanderers, false)
  const species = draw(turn, lured, true)
  spendLure(turn, species.type)
  return species
}

/** The one that has got away most often comes first, so that its fifth encounter is soon. */
function drawMissing(turn: Turn, wanderers: readonly Species[]): Species {
  const { game } = turn
  const missing = wanderers.filter(({ name }) => !hasCaught(game, name))
  const escapesOf = ({ name }: Species): number => amountIn(game.escapes, name)
  const most = missing.reduce((top, species) => Math.max(top, escapesOf(species)), 0)
  const candidates = missing.filter((species) => escapesOf(species) === most)
  return draw(turn, candidates.length > 0 ? candidates : wanderers, false)
}

function draw({ game, dice }: Turn, candidates: readonly Species[], lured: boolean): Species {
  return pickWeighted(candidates, (each) => arrivalWeight(game, each, lured), dice.fraction())
}

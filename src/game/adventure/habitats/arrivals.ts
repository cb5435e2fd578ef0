import { hashText } from '../../lib/hash'
import { pickWeighted } from '../../lib/random'
import type { HabitatId } from '../ids'
import { SIGHTINGS_PER_HABITAT } from '../limits'
import { caughtIn, hasCaught } from '../progress/census'
import { isDone } from '../progress/research'
import type { AdventureGame, Sighting } from '../state'
import { amountIn } from '../tally'
import type { Turn } from '../turn'
import type { Habitat, Species } from '../world/world'
import { habitatStateOf, isUntouched, isWild, openHabitatsOf } from './habitat-state'
import { UNTOUCHED, wanderersOf } from './habitat-state'
import { LURE, spendLure } from './lures'

const GLEAMING_ONE_IN = 256
const GLEAM_WITH_A_BELL = 3
/** Each game makes a third of the species scarce, and a third plentiful. */
const BY_SEASON = [0.1, 1, 5]
const UNCAUGHT_SECOND_STAGE = 0.3
const UNCAUGHT_THIRD_STAGE = 0.1
/** A duplicate that has nothing left to teach. */
const STUDIED = 0.3

export function arrivalWeight(game: AdventureGame, species: Species): number {
  const { name, weight } = species
  // The hash's lowest bits are its least mixed.
  const season = BY_SEASON[(hashText(`${game.season} ${name}`) >>> 8) % BY_SEASON.length] ?? 1
  if (!hasCaught(game, name)) return weight * season * shynessOf(species)
  return weight * season * (isDone(game, name, 'catch-again') ? STUDIED : 1)
}

function shynessOf({ stage }: Species): number {
  if (stage === 1) return 1
  return stage === 2 ? UNCAUGHT_SECOND_STAGE : UNCAUGHT_THIRD_STAGE
}

/** Brings every open habitat up to its number of sightings, with somebody new among them. */
export function replenish(turn: Turn): void {
  for (const habitat of openHabitatsOf(turn.game, turn.world)) {
    while (bringOne(turn, habitat));
  }
}

/** A secret's gleaming monster, which waits for the trainer. False if nobody wanders there. */
export function callVisitor(turn: Turn, id: HabitatId): boolean {
  const habitat = turn.world.habitats.find((each) => each.id === id)
  const wanderers = habitat ? wanderersOf(turn.game, turn.world, habitat) : []
  if (wanderers.length === 0) return false
  const missing = wanderers.filter(({ name }) => !hasCaught(turn.game, name))
  const visitor = draw(turn, missing.length > 0 ? missing : wanderers)
  arrive(turn, visitor, { gleaming: true, tame: true })
  return true
}

/** Says whether anybody came. */
function bringOne(turn: Turn, habitat: Habitat): boolean {
  const wild = habitatStateOf(turn.game, habitat.id)?.sightings.filter(isWild) ?? []
  const newcomers = newcomersDue(turn, habitat, wild)
  const isFull = wild.length >= SIGHTINGS_PER_HABITAT
  if (isFull && (newcomers.length === 0 || !makeWay(turn, habitat, wild))) return false
  const candidates = newcomers.length > 0 ? newcomers : wanderersOf(turn.game, turn.world, habitat)
  if (candidates.length === 0) return false

  const { lures, gear } = turn.game
  const lured = lures.length > 0 ? candidates.filter(({ type }) => amountIn(lures, type) > 0) : []
  const species = draw(turn, lured.length > 0 ? lured : candidates)
  const luck =
    (lured.length > 0 ? LURE.gleamTimes : 1) * (gear.includes('lucky-bell') ? GLEAM_WITH_A_BELL : 1)
  if (lured.length > 0) spendLure(turn, species.type)
  arrive(turn, species, turn.dice.integer(1, GLEAMING_ONE_IN) <= luck ? { gleaming: true } : {})
  return true
}

/**
 * Whom the next arrival must be one of, if too few missing species are in view. Those that have
 * got away most often come first, so that their fifth meeting is soon.
 */
function newcomersDue({ game, world }: Turn, habitat: Habitat, wild: Sighting[]): Species[] {
  const inView = new Set(wild.map(({ name }) => name).filter((name) => !hasCaught(game, name)))
  const wanted = game.gear.includes('field-glasses') ? 2 : 1
  if (inView.size >= wanted || caughtIn(game, world, habitat.id) === habitat.residents.length) {
    return []
  }
  const missing = wanderersOf(game, world, habitat).filter(
    ({ name }) => !hasCaught(game, name) && !inView.has(name),
  )
  const escapesOf = ({ name }: Species): number => amountIn(game.escapes, name)
  const most = missing.reduce((top, species) => Math.max(top, escapesOf(species)), 0)
  return missing.filter((species) => escapesOf(species) === most)
}

/** The oldest duplicate that nobody would miss wanders off. */
function makeWay(turn: Turn, { id }: Habitat, wild: Sighting[]): boolean {
  const { game } = turn
  const metId = game.activity.type === 'encounter' ? game.activity.sightingId : undefined
  const leaving = wild.find(
    (each) =>
      hasCaught(game, each.name) &&
      !each.gleaming &&
      each.id !== metId &&
      isUntouched(each.approach),
  )
  if (!leaving) return false
  turn.updateHabitat(id, ({ sightings }) => ({
    sightings: sightings.filter((each) => each !== leaving),
  }))
  return true
}

function arrive(
  turn: Turn,
  { name, habitat }: Species,
  marks: Pick<Sighting, 'gleaming' | 'tame'>,
): void {
  const id = turn.newId()
  turn.updateHabitat(habitat, ({ sightings }) => ({
    sightings: [...sightings, { id, name, ...marks, approach: UNTOUCHED }],
  }))
  // Those who are there when a habitat opens were never seen to arrive.
  if (!habitatStateOf(turn.before, habitat)) return
  const isNew = !hasCaught(turn.game, name)
  turn.tell({ type: 'arrived', habitat, id, gleaming: marks.gleaming ?? false, isNew })
}

function draw({ game, dice }: Turn, candidates: readonly Species[]): Species {
  return pickWeighted(candidates, (each) => arrivalWeight(game, each), dice.fraction())
}

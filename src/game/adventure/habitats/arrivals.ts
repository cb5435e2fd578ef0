import { hashText } from '../../lib/hash'
import { pickWeighted } from '../../lib/random'
import type { HabitatId } from '../ids'
import { SIGHTINGS_PER_HABITAT } from '../limits'
import { caughtIn, hasCaught } from '../progress/census'
import { isDone } from '../progress/research'
import type { AdventureGame, HabitatState, Sighting } from '../state'
import { amountIn } from '../tally'
import type { Turn } from '../turn'
import type { Habitat, Species } from '../world/world'
import {
  habitatStateOf,
  isUntouched,
  isWild,
  openHabitatsOf,
  UNTOUCHED,
  wildlifeOf,
} from './habitat-state'
import { LURE, spendLure } from './lures'

const GLEAMING_ONE_IN = 256
const GLEAM_WITH_A_BELL = 3
/** Each game makes a third of the species scarce, and a third plentiful. */
const BY_SEASON = [0.1, 1, 5]
const UNCAUGHT_SECOND_STAGE = 0.3
const UNCAUGHT_THIRD_STAGE = 0.1
/** A duplicate that has nothing left to teach. */
const STUDIED = 0.3
const IDLE_CROWD = 4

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

/** After an encounter, so that those whom the trainer passes over don't stand there for ever. */
export function turnOver(turn: Turn, here: HabitatState): void {
  const idle = here.sightings.filter((each) => isIdle(each, turn.game))
  if (idle.length >= IDLE_CROWD) makeWay(turn, here.habitat, idle)
}

/** A secret's gleaming monster, which waits for the trainer. False if nobody wanders there. */
export function callVisitor(turn: Turn, id: HabitatId): boolean {
  const habitat = turn.world.habitats.find((each) => each.id === id)
  const wildlife = habitat ? wildlifeOf(turn.game, turn.world, habitat) : []
  if (wildlife.length === 0) return false
  const missing = wildlife.filter(({ name }) => !hasCaught(turn.game, name))
  const visitor = draw(turn, missing.length > 0 ? missing : wildlife)
  arrive(turn, visitor, { gleaming: true, tame: true })
  return true
}

/** Says whether anybody came. */
function bringOne(turn: Turn, habitat: Habitat): boolean {
  const wild = habitatStateOf(turn.game, habitat.id)?.sightings.filter(isWild) ?? []
  const newcomers = newcomersDue(turn, habitat, wild)
  const isFull = wild.length >= SIGHTINGS_PER_HABITAT
  if (isFull && (newcomers.length === 0 || !makeWay(turn, habitat.id, wild))) return false
  const candidates = newcomers.length > 0 ? newcomers : wildlifeOf(turn.game, turn.world, habitat)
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
  const missing = wildlifeOf(game, world, habitat).filter(
    ({ name }) => !hasCaught(game, name) && !inView.has(name),
  )
  const escapesOf = ({ name }: Species): number => amountIn(game.escapes, name)
  const most = missing.reduce((top, species) => Math.max(top, escapesOf(species)), 0)
  return missing.filter((species) => escapesOf(species) === most)
}

/** A duplicate that nobody would miss. */
function isIdle(sighting: Sighting, game: AdventureGame): boolean {
  const { activity, requests } = game
  const { id, name, gleaming, approach } = sighting
  const isMet = activity.type === 'encounter' && activity.sightingId === id
  const isAskedFor = requests.some(({ wish }) => wish.kind === 'species' && wish.name === name)
  const isPlain = isWild(sighting) && !gleaming && isUntouched(approach)
  return hasCaught(game, name) && isPlain && !isMet && !isAskedFor
}

/** The oldest that is idle wanders off. */
function makeWay(turn: Turn, id: HabitatId, sightings: readonly Sighting[]): boolean {
  const leaving = sightings.find((each) => isIdle(each, turn.game))
  if (!leaving) return false
  turn.updateHabitat(id, (state) => ({
    sightings: state.sightings.filter((each) => each !== leaving),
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

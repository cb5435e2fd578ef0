import { MAX_CAPSULES, MAX_PARTY } from '../../../trainer/trainer'
import type { Role } from '../../events'
import { conditionsFor, PLAIN, type Conditions } from '../../habitats/conditions'
import { roleOf } from '../../habitats/guardians'
import { habitatStateOf, UNTOUCHED } from '../../habitats/habitat-state'
import { MAX_RANCH } from '../../limits'
import { findOwned } from '../../ranch/housing'
import type { AdventureGame, Approach, Bag, OwnedMonster } from '../../state'
import { amountIn } from '../../tally'
import type { Species, World } from '../../world/world'
import { RARE, replayTussle, unbegunWith, type Tussle } from './tussle'

/** All that bears on the choices in an encounter, in a habitat or on an expedition. */
export interface Encounter {
  /** Null on an expedition. */
  readonly sightingId: number | null
  readonly species: Species
  readonly role: Role
  readonly gleaming: boolean
  readonly approach: Approach
  readonly bag: Bag
  /** Whether a Catch Capsule takes the place of each capsule thrown. */
  readonly refills: boolean
  readonly conditions: Conditions
  /** Why it can't be missed, if it can't. */
  readonly certainty: 'first-throw' | 'tame' | null
  readonly partner: OwnedMonster | null
  /** Null where there can be none. */
  readonly tussle: Tussle | null
  /** The party members that are strong against it. */
  readonly helpers: readonly OwnedMonster[]
  readonly escapes: number
  readonly hasRoom: boolean
  readonly topRoll: number
}

export const hasRoom = ({ party, ranch }: AdventureGame): boolean =>
  party.length < MAX_PARTY || ranch.length < MAX_RANCH

function helpersAgainst(
  monsterType: string,
  party: readonly OwnedMonster[],
  world: World,
): OwnedMonster[] {
  return party.filter(({ name }) =>
    world.strongAgainst(world.named(name).type).includes(monsterType),
  )
}

export function tussleIn(
  species: Species,
  approach: Approach,
  partner: OwnedMonster | null,
  world: World,
): Tussle | null {
  const { tussle: begun } = approach
  if (begun) {
    const nickname = partner?.id === begun.partnerId ? partner.nickname : undefined
    return replayTussle(begun, species, world, nickname)
  }
  if (!partner || species.rarity < RARE) return null
  return replayTussle(unbegunWith(partner, world), species, world, partner.nickname)
}

export function habitatEncounter(game: AdventureGame, world: World, sightingId: number): Encounter {
  const here = habitatStateOf(game, game.place)
  const sighting = here?.sightings.find(({ id }) => id === sightingId)
  if (!here || !sighting)
    throw new RangeError(`Sighting ${sightingId} is not where the trainer is.`)
  const { name, approach, tame, gleaming = false } = sighting
  const species = world.named(name)
  // Whoever began a tussle sees it through.
  const partner =
    (approach.tussle && findOwned(game, approach.tussle.partnerId)) ?? game.party[0] ?? null
  const beginnersLuck = game.counters.catches ? null : 'first-throw'
  return {
    ...freshEncounter(species, world, game),
    sightingId,
    role: roleOf(sighting, world),
    gleaming,
    approach,
    bag: game.bag,
    conditions: conditionsFor(sighting, here, world),
    certainty: tame ? 'tame' : beginnersLuck,
    partner,
    tussle: tame ? null : tussleIn(species, approach, partner, world),
    hasRoom: hasRoom(game),
  }
}

/** An encounter as it would begin with Catch Capsules, leaving aside any habitat's rule. */
export function freshEncounter(
  species: Species,
  world: World,
  { party, escapes }: Pick<AdventureGame, 'party' | 'escapes'>,
): Encounter {
  return {
    sightingId: null,
    species,
    role: 'wild',
    gleaming: false,
    approach: UNTOUCHED,
    bag: { capsules: { catch: MAX_CAPSULES }, berries: 0 },
    refills: true,
    conditions: PLAIN,
    certainty: null,
    partner: null,
    tussle: null,
    helpers: helpersAgainst(species.type, party, world),
    escapes: amountIn(escapes, species.name),
    hasRoom: true,
    topRoll: world.topRoll,
  }
}

import { MAX_CAPSULES, MAX_PARTY } from '../../../trainer/trainer'
import type { Role } from '../../events'
import { MAX_RANCH } from '../../limits'
import type { AdventureGame, Approach, Bag, OwnedMonster } from '../../state'
import { amountIn } from '../../tally'
import { habitatStateOf, UNTOUCHED } from '../../habitats/habitat-state'
import { roleOf } from '../../habitats/guardians'
import type { Species, World } from '../../world/world'

/** All that bears on the choices in an encounter, in a habitat or on an expedition. */
export interface Encounter {
  /** Null on an expedition. */
  readonly sightingId: number | null
  readonly species: Species
  readonly role: Role
  readonly gleaming: boolean
  readonly approach: Approach
  readonly bag: Bag
  /** The party members that are strong against it. */
  readonly helpers: readonly OwnedMonster[]
  readonly escapes: number
  readonly hasRoom: boolean
  readonly topRoll: number
}

export const hasRoom = ({ party, ranch }: AdventureGame): boolean =>
  party.length < MAX_PARTY || ranch.length < MAX_RANCH

export function helpersAgainst(
  monsterType: string,
  party: readonly OwnedMonster[],
  world: World,
): OwnedMonster[] {
  return party.filter(({ name }) =>
    world.strongAgainst(world.named(name).type).includes(monsterType),
  )
}

export function habitatEncounter(game: AdventureGame, world: World, sightingId: number): Encounter {
  const sighting = habitatStateOf(game, game.place)?.sightings.find(({ id }) => id === sightingId)
  if (!sighting) throw new RangeError(`Sighting ${sightingId} is not where the trainer is.`)
  const species = world.named(sighting.name)
  return {
    sightingId,
    species,
    role: roleOf(sighting, world),
    gleaming: sighting.gleaming ?? false,
    approach: sighting.approach,
    bag: game.bag,
    helpers: helpersAgainst(species.type, game.party, world),
    escapes: amountIn(game.escapes, species.name),
    hasRoom: hasRoom(game),
    topRoll: world.topRoll,
  }
}

/** An encounter as it would begin for a trainer with a full bag of Catch Capsules. */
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
    helpers: helpersAgainst(species.type, party, world),
    escapes: amountIn(escapes, species.name),
    hasRoom: true,
    topRoll: world.topRoll,
  }
}

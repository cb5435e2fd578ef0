import { appearanceWeight } from '../../throw/appearance'
import { topRollOf } from '../../throw/throw'
import type { Monster } from '../../roster/monster'
import type { RosterIndex } from '../../roster/roster-index'
import { HABITATS, type HabitatId } from '../ids'
import { memoise } from '../../lib/memoise'
import { traceFamilies, type Kinship } from '../../roster/families'
import { shareOutTypes } from './homes'
import { chartMatchups } from '../../roster/matchups'
import { rankStrengths } from '../../roster/strengths'

/** Of a habitat's other species. It rises, which spreads the guardians over the whole game. */
const PERCENT_THAT_WAKES_A_GUARDIAN: Record<HabitatId, number> = {
  fields: 45,
  lake: 65,
  caves: 75,
  ridge: 80,
  marsh: 85,
  summit: 80,
}
const MOST_THAT_A_GUARDIAN_NEEDS = 40
const STARTERS = 3

/** A monster as Adventure sees it: `strength` is on the built-in range. */
export interface Species extends Omit<Monster, 'evolvesInto'>, Kinship {
  readonly habitat: HabitatId
  readonly weight: number
}

export interface Habitat {
  readonly id: HabitatId
  readonly types: readonly string[]
  readonly residents: readonly Species[]
  /** Its strongest but for the finale; null where the finale lives alone. */
  readonly guardian: Species | null
  /** How many of its other species must be caught for the guardian to come out. */
  readonly needed: number
}

/** All that follows from a roster alone. Get one from `worldOf`. */
export class World {
  /** In file order. */
  readonly species: readonly Species[]
  /** Those with somebody in them, in the order in which they open. */
  readonly habitats: readonly Habitat[]
  readonly finale: Species
  /** All but the guardians and the finale. */
  readonly commoners: readonly Species[]
  readonly starters: readonly Species[]
  readonly topRoll: number
  readonly #byName: ReadonlyMap<string, Species>
  readonly #homes: ReadonlyMap<string, HabitatId>
  readonly #matchups: ReadonlyMap<string, readonly string[]>

  constructor(readonly roster: RosterIndex) {
    const finale = strongestOf(roster.monsters, roster).name
    this.#homes = shareOutTypes(roster)
    this.#matchups = chartMatchups(roster.types)
    this.species = this.#describeSpecies(finale)
    this.#byName = new Map(this.species.map((species) => [species.name, species]))
    this.finale = this.named(finale)
    this.habitats = HABITATS.map((id) => this.#describeHabitat(id)).filter(
      ({ residents }) => residents.length > 0,
    )
    this.commoners = this.species.filter((each) => each !== this.finale && !this.isGuardian(each))
    this.starters = this.#chooseStarters()
    this.topRoll = topRollOf(this.species)
  }

  named(name: string): Species {
    return lookUp(this.#byName, name)
  }

  homeOf(type: string): HabitatId {
    return lookUp(this.#homes, type)
  }

  strongAgainst(type: string): readonly string[] {
    return lookUp(this.#matchups, type)
  }

  isGuardian(species: Species): boolean {
    return this.habitats.some(({ guardian }) => guardian === species)
  }

  #describeSpecies(finale: string): Species[] {
    const strengths = rankStrengths(this.roster.monsters)
    const kinships = traceFamilies(this.roster.monsters)
    return this.roster.monsters.map((monster) => {
      const kinship = lookUp(kinships, monster.name)
      return {
        ...monster,
        ...kinship,
        // The finale has to be caught.
        evolvesInto: kinship.evolvesInto.filter((name) => name !== finale),
        strength: lookUp(strengths, monster.strength),
        habitat: this.homeOf(monster.type),
        weight: appearanceWeight(monster, this.roster),
      }
    })
  }

  #describeHabitat(id: HabitatId): Habitat {
    const residents = this.species.filter(({ habitat }) => habitat === id)
    const rivals = residents.filter((species) => species !== this.finale)
    const share = Math.ceil(
      (Math.max(rivals.length - 1, 0) * PERCENT_THAT_WAKES_A_GUARDIAN[id]) / 100,
    )
    return {
      id,
      types: this.roster.types.filter((type) => this.homeOf(type) === id),
      residents,
      guardian: rivals.length > 0 ? strongestOf(rivals, this.roster) : null,
      needed: Math.min(share, MOST_THAT_A_GUARDIAN_NEEDS),
    }
  }

  /** The first humble ones in the file, of different types where the roster allows. */
  #chooseStarters(): Species[] {
    const rivals = this.species.filter((species) => species !== this.finale)
    const humble = this.commoners.filter(({ stage, rarity }) => stage === 1 && rarity <= 2)
    const candidates = [...new Set([...humble, ...this.commoners, ...rivals])]
    const starters: Species[] = []
    while (starters.length < STARTERS) {
      const left = candidates.filter((species) => !starters.includes(species))
      const next =
        left.find(({ type }) => starters.every((other) => other.type !== type)) ?? left[0]
      if (!next) break
      starters.push(next)
    }
    return starters.length > 0 ? starters : [this.finale]
  }
}

export const worldOf = memoise((roster: RosterIndex) => new World(roster))

/** By the roster's own figures, which ranking can make equal. Then the rarer, then the later. */
function strongestOf<Each extends Monster>(monsters: readonly Each[], roster: RosterIndex): Each {
  const strengthOf = ({ name }: Monster): number => roster.named(name).strength
  return monsters.reduce((best, monster) =>
    (strengthOf(monster) - strengthOf(best) || monster.rarity - best.rarity) >= 0 ? monster : best,
  )
}

function lookUp<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key)
  if (value === undefined) throw new RangeError(`The roster has no ${String(key)}.`)
  return value
}

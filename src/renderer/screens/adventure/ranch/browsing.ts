import type { OwnedMonster } from '@game/adventure/state'
import type { World } from '@game/adventure/world/world'
import { memoise } from '@game/lib/memoise'
import { searchable } from '@shared/search'
import { byAlphabet, perLanguage, typeName } from '@shared/translator'

export const RANCH_ORDERS = ['newest', 'index', 'name', 'strength', 'rarity'] as const
export const RANCH_FILTERS = ['all', 'locked', 'gleaming', 'spare'] as const

export interface RanchQuery {
  /** Matches part of a nickname, a name or a type, whatever the case and the accents. */
  readonly search: string
  readonly monsterType: string | null
  /** A spare is unmarked, has no bond, and one of its species is kept besides: it is safe to release. */
  readonly only: (typeof RANCH_FILTERS)[number]
  readonly order: (typeof RANCH_ORDERS)[number]
}

interface Household {
  readonly party: readonly OwnedMonster[]
  readonly ranch: readonly OwnedMonster[]
}

interface Entry {
  readonly monster: OwnedMonster
  readonly type: string
  readonly label: string
  readonly words: string
  readonly index: number
  readonly strength: number
  readonly rarity: number
}

const COMPARISONS: Record<RanchQuery['order'], (a: Entry, b: Entry) => number> = {
  newest: (a, b) => b.monster.id - a.monster.id,
  index: (a, b) => a.index - b.index,
  name: (a, b) => byAlphabet(a.label, b.label),
  strength: (a, b) => b.strength - a.strength,
  rarity: (a, b) => b.rarity - a.rarity || a.index - b.index,
}

/** Kept for each ranch, so that typing a search repeats none of this. */
const entriesIn = perLanguage(() =>
  memoise((world: World) => {
    const positions = new Map(world.species.map(({ name }, position) => [name, position]))
    return memoise((ranch: readonly OwnedMonster[]) =>
      ranch.map((monster): Entry => {
        const { name, type, strength, rarity } = world.roster.named(monster.name)
        const label = monster.nickname ?? name
        const words = searchable(`${label}\n${name}\n${typeName(type)}`)
        return { monster, type, label, words, index: positions.get(name) ?? 0, strength, rarity }
      }),
    )
  }),
)

export function browseRanch(household: Household, world: World, query: RanchQuery): OwnedMonster[] {
  const { monsterType, only, order } = query
  const search = searchable(query.search.trim())
  const passes = filterFor(only, household)
  return entriesIn()(world)(household.ranch)
    .filter(({ words, type }) => words.includes(search) && type === (monsterType ?? type))
    .filter(({ monster }) => passes(monster))
    .sort(COMPARISONS[order])
    .map(({ monster }) => monster)
}

function filterFor(only: RanchQuery['only'], household: Household) {
  if (only === 'spare') return spareTest(household)
  return (monster: OwnedMonster): boolean => only === 'all' || monster[only] === true
}

function spareTest({ party, ranch }: Household): (monster: OwnedMonster) => boolean {
  const isMarked = ({ locked, gleaming, nickname, bond, trick }: OwnedMonster) =>
    locked ?? gleaming ?? nickname ?? bond ?? trick
  const kept = new Set([...party, ...ranch.filter(isMarked)].map(({ name }) => name))
  const spares = new Set<OwnedMonster>()
  for (const monster of ranch) {
    if (kept.has(monster.name) && !isMarked(monster)) spares.add(monster)
    kept.add(monster.name)
  }
  return (monster) => spares.has(monster)
}

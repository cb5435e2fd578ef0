import { cardsOf } from '../../../duel/cards'
import { hashText } from '../../../lib/hash'
import { openDice, seedRandom, type RandomState } from '../../../lib/random'
import { MAX_CAPSULES } from '../../../trainer/trainer'
import { freshEncounter, tussleIn, type Encounter } from '../encounter/encounter'
import type { EncounterEnding } from '../../ids'
import { EXPEDITION_LENGTH } from '../../limits'
import { dayOf } from '../../ranch/history'
import type { Bag, Expedition, OwnedMonster } from '../../state'
import type { Species, World } from '../../world/world'

const LENT_RANK = 3

/** A day's expedition: the same for everyone with this roster. */
interface LineUp {
  readonly stops: readonly Species[]
  readonly bag: Bag
  readonly random: RandomState
}

export function lineUpOf(date: string, world: World): LineUp {
  const dice = openDice(seedRandom(dayOf(date)))
  const { species, finale } = world
  const hasPlenty = species.length > EXPEDITION_LENGTH
  const stops: Species[] = []
  while (stops.length < EXPEDITION_LENGTH) {
    const next = species[dice.integer(0, species.length - 1)]
    if (next && !(hasPlenty && (next === finale || stops.includes(next)))) stops.push(next)
  }
  const sturdy = dice.integer(2, 4)
  const prime = dice.integer(1, 3)
  const capsules = { catch: MAX_CAPSULES - sturdy - prime, sturdy, prime }
  return { stops, bag: { capsules, berries: dice.integer(1, 3) }, random: dice.state() }
}

export const pointsFor = ({ strength, rarity }: Species): number =>
  Math.round((strength * rarity) / 10)

export function scoreOf(stops: readonly Species[], endings: readonly EncounterEnding[]): number {
  const caught = stops.filter((_, position) => endings[position] === 'caught')
  return caught.reduce((score, species) => score + pointsFor(species), 0)
}

/** Lent to everyone who sets out that day. No monster that is owned has its id. */
export function partnerOn(date: string, world: World): OwnedMonster {
  const cards = cardsOf(world.roster)
  const middling = cards.filter(({ rank }) => rank === LENT_RANK)
  const candidates = middling.length > 0 ? middling : cards
  const lent = candidates[(hashText(date) >>> 8) % candidates.length] ?? world.finale
  return { id: 0, name: lent.name }
}

/** The party, past escapes and habitats count for nothing here, so everyone has the same odds. */
export function expeditionEncounter(expedition: Expedition, world: World): Encounter | undefined {
  const { date, endings, approach, bag } = expedition
  const species = lineUpOf(date, world).stops[endings.length]
  const partner = partnerOn(date, world)
  return (
    species && {
      ...freshEncounter(species, world, { party: [], escapes: [] }),
      approach,
      bag,
      refills: false,
      partner,
      tussle: tussleIn(species, approach, partner, world),
    }
  )
}

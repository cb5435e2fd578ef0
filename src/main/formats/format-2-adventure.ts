import { worldOf, type World } from '@game/adventure/world/world'
import { MAX_COUNT } from '@game/adventure/limits'
import { omit } from '@game/lib/omit'
import type { RosterIndex } from '@game/roster/roster-index'
import * as z from 'zod'

// These are the two formats' figures at the time of the step, so they follow no later tuning.
const ESSENCE_TO_EVOLVE = { firstStage: 3, later: 6 }
const BOND_TO_EVOLVE = 6
const MOST_BOND = 12
/** A lure cost 120 coins or 5 essence. */
const COINS_FOR_ESSENCE = 24
const RARE = 3

const count = z.int().min(0)
const tally = z.array(z.tuple([z.string(), count]))
const approach = z.looseObject({ sneaks: count, fed: z.boolean(), breaks: count })
const endings = z.array(z.string())
const monsters = z.array(z.looseObject({ id: z.int(), name: z.string() }))

export const adventureSchema = z.looseObject({
  rules: z.literal('adventure'),
  starter: z.string().nullable(),
  encounter: z.int().nullable(),
  expedition: z.looseObject({ approach, endings }).nullable(),
  expeditionResults: z.array(z.looseObject({ endings })),
  grounds: z.array(z.looseObject({ sightings: z.array(z.looseObject({ approach })) })),
  essence: z.object({ family: tally, type: tally }),
  requests: z.array(z.looseObject({ wish: z.looseObject({ kind: z.string() }) })),
  counters: z.looseObject({}),
  coins: count.max(MAX_COUNT),
  party: monsters,
  ranch: monsters,
  caught: z.array(z.string()),
  random: z.array(z.int()),
})

type Game = z.infer<typeof adventureSchema>
type Sighting = Game['grounds'][number]['sightings'][number]

/**
 * Three nullable fields become one `activity`, and `grounds` becomes `habitats`. The starter's name
 * is still the first in `caught`. No guardian counts as beaten, so each still has its duel to give.
 */
export function adventureIn2(game: Game, roster: RosterIndex) {
  const world = worldOf(roster)
  const { gifts, ...exchange } = exchangeEssence(game, world)
  const bonded = (monster: Game['party'][number]) =>
    gifts.has(monster.id) ? { ...monster, bond: gifts.get(monster.id) } : monster
  // Where nobody is rare, nobody can be tussled with.
  const kind = world.species.some(({ rarity }) => rarity >= RARE) ? 'after-tussle' : 'first-throw'
  return {
    ...game,
    activity: activityOf(game),
    habitats: game.grounds.map((ground) => ({
      ...ground,
      sightings: ground.sightings.map((sighting) => sightingIn2(sighting, game)),
    })),
    difficulty: 'fair',
    season: (game.random[0] ?? 0) >>> 0,
    beaten: [],
    losses: [],
    lastTeam: [],
    heard: [],
    research: { 'catch-again': [], win: [], evolve: [] },
    gear: [],
    coins: Math.min(game.coins + exchange.coins, MAX_COUNT),
    party: game.party.map(bonded),
    ranch: game.ranch.map(bonded),
    requests: game.requests.map((request) =>
      request.wish.kind === 'after-sneak' ? { ...request, wish: { kind } } : request,
    ),
    counters: omit(game.counters, 'sneaks'),
    expeditionResults: game.expeditionResults.map(withEndingsIn2),
    ...(game.starter !== null && { whatsNew: exchange }),
  }
}

function activityOf({ starter, expedition, encounter }: Game): object {
  if (starter === null) return { type: 'starter' }
  if (expedition) {
    const approach = approachIn2(expedition.approach)
    return { ...withEndingsIn2(expedition), approach, type: 'expedition' }
  }
  return encounter === null ? { type: 'roaming' } : { type: 'encounter', sightingId: encounter }
}

const withEndingsIn2 = <Trip extends { endings: string[] }>(trip: Trip): Trip => ({
  ...trip,
  endings: trip.endings.map((ending) => (ending === 'startled' ? 'fled' : ending)),
})

const approachIn2 = ({ sneaks, fed, breaks }: Sighting['approach']) => ({
  fed,
  breaks,
  ...(sneaks > 0 && { calm: sneaks }),
})

/** A guardian that the trainer had begun on is not taken back: it is a certain catch. */
function sightingIn2(sighting: Sighting, game: Game): object {
  const { sneaks, fed, breaks } = sighting.approach
  const isBegun = sighting.id === game.encounter || sneaks > 0 || fed || breaks > 0
  const tame = sighting.guardian === true && isBegun
  return { ...sighting, approach: approachIn2(sighting.approach), ...(tame && { tame }) }
}

/** Essence becomes bond as far as it was on its way to a missing species, and the rest coins. */
function exchangeEssence({ essence, party, ranch, caught }: Game, world: World) {
  const purses = new Map(essence.family)
  const known = new Set(caught)
  const gifts = new Map<number, number>()
  for (const { id, name } of [...party, ...ranch]) {
    let species = world.named(name)
    const [family = name] = species.family
    for (let bond = 0; bond < MOST_BOND; bond += BOND_TO_EVOLVE) {
      const into = species.evolvesInto.find((each) => !known.has(each))
      const held = purses.get(family) ?? 0
      if (into === undefined || held === 0) break
      const cost = species.stage === 1 ? ESSENCE_TO_EVOLVE.firstStage : ESSENCE_TO_EVOLVE.later
      const spent = Math.min(held, cost)
      purses.set(family, held - spent)
      gifts.set(id, bond + (BOND_TO_EVOLVE * spent) / cost)
      known.add(into)
      species = world.named(into)
    }
  }
  const left = sumOf(purses) + sumOf(essence.type)
  return {
    gifts,
    essence: Math.min(sumOf(essence.family) + sumOf(essence.type), MAX_COUNT),
    bond: sumOf(gifts),
    coins: Math.min(left * COINS_FOR_ESSENCE, MAX_COUNT),
  }
}

const sumOf = (amounts: Iterable<readonly [unknown, number]>): number =>
  [...amounts].reduce((sum, [, amount]) => sum + amount, 0)

import { playClassic, startClassic } from '@game/classic/classic'
import type { ClassicAction } from '@game/classic/schema'
import { viewClassic, type ClassicView } from '@game/classic/view'
import { OUTCOME } from '@game/throw/throw'
import { RARITIES, type Rarity } from '@game/roster/monster'
import type { RosterIndex } from '@game/roster/roster-index'
import { MAX_CAPSULES, MAX_PARTY } from '@game/trainer/trainer'
import { rounded, table, type Simulation } from './report'

/** Ends a game on a roster in which hardly anybody can be caught. */
const MOST_ACTIONS = 10_000

interface Throw {
  readonly rarity: Rarity
  readonly caught: boolean
  readonly fled: boolean
  readonly catchChance: number
  readonly fleeChance: number
}

/** Each game throws at everybody until the party is full. */
export function classicSimulation(roster: RosterIndex): Simulation {
  const throws: Throw[] = []
  const games = { runs: 0, completed: 0 }
  return {
    play(seed) {
      games.runs++
      if (playToFullParty(roster, seed, throws)) games.completed++
    },
    report() {
      const byRarity = RARITIES.map((rarity) => ({
        rarity,
        ...ratesOf(throws.filter((each) => each.rarity === rarity)),
      })).filter((rates) => rates.throws > 0)
      const overall = ratesOf(throws)
      const lines = [
        `Classic, ${games.completed} of ${games.runs} runs to a full party`,
        ...table([
          ['Rarity', 'Throws', 'Caught', 'Exact', 'Fled', 'Exact'],
          ...byRarity.map((rates) => rowOf(rates.rarity, rates)),
          rowOf('All', overall),
        ]),
      ]
      return { figures: { rules: 'classic', ...games, ...overall, byRarity }, lines }
    },
  }
}

function playToFullParty(roster: RosterIndex, seed: number, throws: Throw[]): boolean {
  let game = startClassic(seed)
  for (let actions = 0; game.party.length < MAX_PARTY && actions < MOST_ACTIONS; actions++) {
    const view = viewClassic(game, roster)
    const played = playClassic(game, choose(view), roster)
    if (!played.ok) throw new Error(`Seed ${seed}: refused with ${played.error.code}.`)
    game = played.value.state
    if (!view.encounter) continue
    const { monster, odds } = view.encounter
    const outcome = played.value.events.find((event) => event.type === 'encounter-ended')?.outcome
    throws.push({
      rarity: monster.rarity,
      caught: outcome === OUTCOME.caught,
      fled: outcome === OUTCOME.fled,
      catchChance: odds.caught / odds.rolls,
      fleeChance: odds.fled / odds.rolls,
    })
  }
  return game.party.length === MAX_PARTY
}

function choose({ encounter, capsules }: ClassicView): ClassicAction {
  if (encounter) return { type: 'throw' }
  return capsules > 0 ? { type: 'explore' } : { type: 'buy', amount: MAX_CAPSULES }
}

function ratesOf(throws: readonly Throw[]) {
  const meanOf = (field: Exclude<keyof Throw, 'rarity'>): number =>
    rounded(throws.reduce((sum, each) => sum + Number(each[field]), 0) / throws.length, 4)
  return {
    throws: throws.length,
    catchRate: meanOf('caught'),
    exactCatchRate: meanOf('catchChance'),
    fleeRate: meanOf('fled'),
    exactFleeRate: meanOf('fleeChance'),
  }
}

function rowOf(label: string | number, rates: ReturnType<typeof ratesOf>): (string | number)[] {
  const shares = [rates.catchRate, rates.exactCatchRate, rates.fleeRate, rates.exactFleeRate]
  return [label, rates.throws, ...shares.map((share) => `${(100 * share).toFixed(1)}%`)]
}

import type { HabitatId } from '../ids'
import type { HabitatState, Sighting } from '../state'
import type { HabitatRule } from '../view-types'
import type { World } from '../world/world'

/** How a habitat's rule bears on one encounter. */
export interface Conditions {
  readonly rule: HabitatRule['id'] | null
  /** They multiply the threshold: always, and once a berry has been offered. */
  readonly catchFactor: number
  readonly fedFactor: number
  /** Of the threshold, for each party member that is strong against the monster. */
  readonly helperPercent: number
  /** How often a rare monster may break free before it leaves. */
  readonly patience: number
  readonly coinsTimes: number
  /** What a catch gives the partner, or the whole party if `isBondShared`. */
  readonly bond: number
  readonly isBondShared: boolean
}

/** Where no habitat's rule holds, as on an expedition. */
export const PLAIN: Conditions = {
  rule: null,
  catchFactor: 1,
  fedFactor: 1,
  helperPercent: 6,
  patience: 2,
  coinsTimes: 1,
  bond: 1,
  isBondShared: false,
}

const ENCOUNTERS_PER_TIDE = 2

/** Only encounters that count move a rule on, so waiting and running gain nothing. */
export function ruleOf(habitat: HabitatId, state: HabitatState | undefined): HabitatRule {
  switch (habitat) {
    case 'fields':
      return { id: 'company', percent: 10 }
    case 'lake': {
      const [every, encounters] = [ENCOUNTERS_PER_TIDE, state?.encounters ?? 0]
      const tide = Math.floor(encounters / every) % 2 === 0 ? 'high' : 'low'
      const turnsIn = every - (encounters % every)
      return { id: 'tide', percent: 50, coinsTimes: 2, every, tide, turnsIn }
    }
    case 'caves':
      return { id: 'hush', percent: 40, isHushed: !state?.stirred }
    case 'ridge':
      return { id: 'heat', bond: 3 }
    case 'marsh':
      return { id: 'appetite', percent: 50 }
    case 'summit':
      return { id: 'rope', percent: 2 * PLAIN.helperPercent }
  }
}

const fewerBy = (percent: number): number => Math.max(100 - percent, 0) / 100

export function conditionsFor(met: Sighting, here: HabitatState, world: World): Conditions {
  const rule = ruleOf(here.habitat, here)
  const plain = { ...PLAIN, rule: rule.id }
  switch (rule.id) {
    case 'company': {
      const { type } = world.named(met.name)
      const company = here.sightings.filter(
        (other) => other !== met && !other.guardian && world.named(other.name).type === type,
      )
      return { ...plain, catchFactor: fewerBy(rule.percent * company.length) }
    }
    case 'tide':
      return rule.tide === 'low'
        ? { ...plain, catchFactor: fewerBy(rule.percent) }
        : { ...plain, coinsTimes: rule.coinsTimes }
    case 'hush':
      return rule.isHushed ? { ...plain, catchFactor: fewerBy(rule.percent) } : plain
    case 'heat':
      return { ...plain, bond: rule.bond }
    case 'appetite':
      return { ...plain, fedFactor: fewerBy(rule.percent), patience: PLAIN.patience - 1 }
    case 'rope':
      return { ...plain, helperPercent: rule.percent, isBondShared: true }
  }
}

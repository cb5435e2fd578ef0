import { cardOf, type Card } from '@game/duel/cards'
import {
  MONSTER_TYPES,
  touchesOf,
  type Monster,
  type Rarity,
  type Roster,
  type Touches,
} from '@game/roster/monster'
import { RosterIndex } from '@game/roster/roster-index'
import { readName, readStrength } from '@shared/roster-files/facts'
import type { Fault } from '@shared/roster-files/reading'
import { t } from '@shared/translator'

/** A monster as it is being typed. It is linked by id, so a family survives a change of name. */
export interface Sketch extends Touches {
  readonly id: number
  readonly name: string
  readonly type: string
  readonly strength: string
  readonly rarity: Rarity
  readonly evolvesInto: readonly number[]
}

interface Checked {
  /** With a stand-in for whatever is at fault, so that there is always something to draw. */
  readonly monster: Monster
  readonly nameFault?: Fault
  readonly strengthFault?: Fault
}

const STAND_IN_STRENGTH = 300

/** Sketches never change, so a key press checks one of them and not all. */
const checked = new WeakMap<Sketch, Checked>()

export function check(sketch: Sketch): Checked {
  const known = checked.get(sketch)
  if (known) return known
  const name = readName(sketch.name)
  const strength = readStrength(sketch.strength)
  const fresh = {
    monster: {
      name: name.ok ? name.value : sketch.name,
      type: sketch.type,
      strength: strength.ok ? strength.value : STAND_IN_STRENGTH,
      rarity: sketch.rarity,
      ...touchesOf(sketch),
    },
    nameFault: name.ok ? undefined : name.error,
    strengthFault: strength.ok ? undefined : strength.error,
  }
  checked.set(sketch, fresh)
  return fresh
}

export function sketchesOf(roster: Roster): Sketch[] {
  const ids = new Map(roster.map(({ name }, id) => [name, id]))
  return roster.map(({ strength, evolvesInto = [], ...facts }, id) => ({
    ...facts,
    id,
    strength: String(strength),
    evolvesInto: evolvesInto.flatMap((name) => ids.get(name) ?? []),
  }))
}

/** Links to deleted monsters are dropped here, so that undoing a deletion restores them. */
export function finish(sketches: readonly Sketch[]): Roster {
  const names = new Map(sketches.map((sketch) => [sketch.id, check(sketch).monster.name]))
  return sketches.map((sketch) => {
    const evolvesInto = sketch.evolvesInto.flatMap((id) => names.get(id) ?? [])
    return { ...check(sketch).monster, ...(evolvesInto.length > 0 && { evolvesInto }) }
  })
}

/** Its card in a duel, were no moves chosen for it. */
export function usualCardOf(sketch: Sketch, sketches: readonly Sketch[]): Card {
  const unchosen = { ...sketch, signature: undefined, trick: undefined }
  const roster = finish(sketches.map((each) => (each.id === sketch.id ? unchosen : each)))
  return cardOf(new RosterIndex(roster), check(sketch).monster.name)
}

/** The ids of those with a fault of their own, or with another's name. */
export function unfinishedIn(sketches: readonly Sketch[]): Set<number> {
  const unfinished = new Set<number>()
  const owners = new Map<string, number>()
  for (const sketch of sketches) {
    const { monster, nameFault, strengthFault } = check(sketch)
    const owner = owners.get(monster.name)
    if (owner === undefined) owners.set(monster.name, sketch.id)
    else unfinished.add(owner).add(sketch.id)
    if (nameFault || strengthFault) unfinished.add(sketch.id)
  }
  return unfinished
}

/** Those that it can evolve into: all but itself and its ancestors, which would make a cycle. */
export function possibleEvolutions(sketches: readonly Sketch[], id: number): Sketch[] {
  const parents = new Map(sketches.map((sketch): [number, number[]] => [sketch.id, []]))
  for (const parent of sketches) {
    for (const child of parent.evolvesInto) parents.get(child)?.push(parent.id)
  }
  const line = new Set([id])
  for (const member of line) for (const parent of parents.get(member) ?? []) line.add(parent)
  return sketches.filter((sketch) => !line.has(sketch.id))
}

const anyOf = (items: readonly string[]): string =>
  items[Math.floor(Math.random() * items.length)] ?? ''

/** A made-up name that none of these has. */
export function inventName(sketches: readonly Sketch[]): string {
  const taken = new Set(sketches.map(({ name }) => name))
  const stem =
    anyOf(t('rosters.workshop.beginnings').split(',')) +
    anyOf(t('rosters.workshop.endings').split(','))
  let name = stem
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`
  return name
}

/** A whole monster, so that there is something to look at before anything is typed. */
export function inventMonster(id: number, others: readonly Sketch[]): Sketch {
  const type = anyOf(MONSTER_TYPES)
  return { id, name: inventName(others), type, strength: '300', rarity: 2, evolvesInto: [] }
}

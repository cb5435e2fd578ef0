import { MONSTER_TYPES } from '@game/roster/monster'
import { t } from '@shared/translator'
import type { Sketch } from './sketch'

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

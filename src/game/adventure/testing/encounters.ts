import { UNTOUCHED } from '../habitats/habitat-state'
import { begin, eventOf, world } from './games'

export const endingOf = (events) => eventOf(events, 'encounter-ended')?.ending
export const approachOf = (fields) => ({ approach: { ...UNTOUCHED, ...fields } })

/** A trainer whose certain first throw is behind them. */
export const seasoned = (table = begin()) =>
  table.set({ counters: { ...table.game.counters, catches: 1 }, achievements: ['first-catch'] })

export function changeHabitat(table, habitat, change) {
  const habitats = table.game.habitats.map((each) =>
    each.habitat === habitat ? { ...each, ...change(each) } : each,
  )
  return table.set({ habitats })
}

/** Meets a monster of the Grassy Fields with none of its type in view, so at its plain odds. */
export function alone(name, fields = {}, table = seasoned()) {
  const { sightingId } = table.face(name, fields).view.encounter
  const other = world.named(name).type === 'Bug' ? 'Oddish' : 'Weedle'
  return changeHabitat(table, 'fields', ({ sightings }) => ({
    sightings: sightings.map((each) => (each.id === sightingId ? each : { ...each, name: other })),
  }))
}

/** Of a Catch Capsule. */
export const thresholdIn = ({ view }) => 3901 - view.encounter.throws[0].odds.caught

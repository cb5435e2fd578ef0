import { chartOf } from '../charts/chart'
import { Outing } from '../walking/outing'

const charts = new Map()

export function chartFor(place) {
  if (!charts.has(place)) charts.set(place, chartOf(place))
  return charts.get(place)
}

export function wanderer(id, type = 'Normal', role = 'wild') {
  const monster = { name: `Monster ${id}`, type, strength: 100, rarity: 1 }
  return { id, monster, form: 'normal', role, caught: false, tracked: false }
}

export function outingIn(place, wanderers = [], finds = []) {
  const outing = new Outing(chartFor(place))
  outing.populate(wanderers, finds)
  return outing
}

/** Runs frames for `seconds`, and returns all that was reached. */
export function walk(outing, seconds, held = [], hertz = 60) {
  const frames = Array.from({ length: Math.round(seconds * hertz) })
  return frames.flatMap(() => outing.advance(1 / hertz, held) ?? [])
}

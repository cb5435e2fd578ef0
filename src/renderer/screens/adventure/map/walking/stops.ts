import type { Find } from '@game/adventure/state'
import { PROPS } from '../art/props'
import { SECRET_PROPS } from '../art/props/secrets'
import { boxAt, ORIGIN, plus, pointsOf, type Area, type Point } from '../geometry'
import type { Plan } from '../charts/plan'
import type { Target } from '../types'
import type { Bystander } from './folk'
import type { Roamer } from './herd'

/** Where a target is on the map. */
export interface Stop {
  readonly target: Target
  readonly at: Point
  /** The trainer touches it from this far. */
  readonly radius: number
  /** What a click may land on. */
  readonly box: Area
}

export interface LyingFind {
  readonly find: Find
  readonly at: Point
}

export function keyOf(target: Target): string {
  if (target.kind === 'gate' || target.kind === 'secret') return target.kind
  return target.kind === 'door' ? target.door : `${target.kind} ${target.id}`
}

/** The width of a monster's portrait on the map. */
export const sizeOf = ({ wanderer }: Roamer): number =>
  ({ wild: 108, guardian: 180, finale: 210 })[wanderer.role]

export function monsterStop(roamer: Roamer): Stop {
  const size = sizeOf(roamer)
  return {
    target: { kind: 'monster', id: roamer.wanderer.id },
    at: roamer.at,
    radius: size * 0.48,
    box: boxAt(roamer.at, [-0.5, -0.9, 0.5, 0.15], size),
  }
}

export function personStop({ person, at, height }: Bystander): Stop {
  return {
    target: { kind: 'person', id: person.id },
    at,
    radius: 38,
    box: boxAt(at, [-38, -height, 38, 12]),
  }
}

export function secretStops({ secret }: Plan): Stop[] {
  if (!secret) return []
  const [habitat, at] = secret
  const box = boxAt(at, SECRET_PROPS[habitat].hidden.box, 0.75)
  // It reaches a little beyond the ground that the secret blocks.
  return [{ target: { kind: 'secret' }, at, radius: 82, box }]
}

export function findStop({ find, at }: LyingFind): Stop {
  return {
    target: { kind: 'find', id: find.id },
    at,
    radius: 40,
    box: boxAt(at, [-36, -50, 36, 20]),
  }
}

export function entrances({ gate, doors = [] }: Plan): Stop[] {
  const stops = doors.map(([door, at]): Stop => {
    const [left, top, right] = PROPS[door].box
    const box = boxAt(at, [left * 0.75, top * 0.85, right * 0.75, 40])
    return { target: { kind: 'door', door }, at: plus(at, [0, 24]), radius: 48, box }
  })
  if (!gate) return stops
  const box = boxAt(gate, [-100, -190, 100, 30])
  return [...stops, { target: { kind: 'gate' }, at: plus(gate, [0, 6]), radius: 48, box }]
}

/** Finds that lie somewhere stay there, and a new one takes a free spot. */
export function layFinds(
  plan: Plan,
  lying: readonly LyingFind[],
  finds: readonly Find[],
): LyingFind[] {
  const spots = plan.findSpots ? pointsOf(plan.findSpots) : []
  const laid = lying.filter(({ find }) => finds.some(({ id }) => id === find.id))
  for (const find of finds.filter(({ id }) => !laid.some((one) => one.find.id === id))) {
    const free = spots.filter((spot) => laid.every(({ at }) => String(at) !== String(spot)))
    laid.push({ find, at: free[find.id % free.length] ?? ORIGIN })
  }
  return laid
}

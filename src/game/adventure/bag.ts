import { MAX_CAPSULES } from '../trainer/trainer'
import type { CapsuleId, SupplyId } from './ids'
import { MAX_BERRIES } from './limits'
import type { Bag } from './state'

export function heldIn(bag: Bag, item: CapsuleId | SupplyId): number {
  return item === 'berry' ? bag.berries : (bag.capsules[item] ?? 0)
}

export function capsuleCount({ capsules }: Bag): number {
  return Object.values(capsules).reduce((sum, held) => sum + held, 0)
}

/** Catch Capsules are free, so they make way for any other kind. */
export function roomFor(bag: Bag, item: SupplyId | 'star'): number {
  if (item === 'berry') return Math.max(MAX_BERRIES - bag.berries, 0)
  return MAX_CAPSULES - capsuleCount(bag) + heldIn(bag, 'catch')
}

export function withCapsules(bag: Bag, capsule: CapsuleId, amount: number): Bag {
  return { ...bag, capsules: { ...bag.capsules, [capsule]: heldIn(bag, capsule) + amount } }
}

/** For an amount that `roomFor` allows. */
export function packed(bag: Bag, item: SupplyId | 'star', amount: number): Bag {
  if (item === 'berry') return { ...bag, berries: bag.berries + amount }
  const overflow = Math.max(capsuleCount(bag) + amount - MAX_CAPSULES, 0)
  return withCapsules(withCapsules(bag, 'catch', -overflow), item, amount)
}

import { heldIn } from '@game/adventure/bag'
import { CAPSULES, type CapsuleId } from '@game/adventure/ids'
import type { Bag } from '@game/adventure/state'

/** One entry for each capsule in the bag. */
export const capsulesIn = (bag: Bag): CapsuleId[] =>
  CAPSULES.flatMap((kind) => Array<CapsuleId>(heldIn(bag, kind)).fill(kind))

import { CAPSULES, type CapsuleId, type SupplyId } from '@game/adventure/ids'
import type { Art } from '@renderer/art/bitmap-cache'
import { artOf, capsuleArt } from '@renderer/art/gallery'
import { berrySvg, coinSvg, lureSvg, medalSvg, pawPrintsSvg } from '@renderer/art/props/items'
import { gearSvg } from '@renderer/art/props/gear'
import { typeColour } from '@renderer/art/type-colours'
import { heldIn } from '@game/adventure/bag'
import type { Bag } from '@game/adventure/state'

export const BERRY = artOf('berry', berrySvg)()
export const COIN = artOf('coin', coinSvg)()
export const PAW_PRINTS = artOf('paw prints', pawPrintsSvg)()
export const medalArt = artOf('medal', medalSvg)
export const gearArt = artOf('gear', gearSvg)
export const lureArt = artOf('lure', (type: string) => lureSvg(typeColour(type)))

export const itemArt = (item: CapsuleId | SupplyId): Art =>
  item === 'berry' ? BERRY : capsuleArt('closed', item)

/** One entry for each capsule in the bag. */
export const capsulesIn = (bag: Bag): CapsuleId[] =>
  CAPSULES.flatMap((kind) => Array<CapsuleId>(heldIn(bag, kind)).fill(kind))

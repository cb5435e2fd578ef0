import type { CapsuleId, SupplyId } from '@game/adventure/ids'
import type { Art } from '../art/bitmap-cache'
import { artOf, capsuleArt } from '../art/gallery'
import { berrySvg } from '../art/props/berry'
import { coinSvg } from '../art/props/coin'
import { essenceSvg } from '../art/props/essence'
import { lureSvg } from '../art/props/lure'
import { medalSvg } from '../art/props/medal'
import { pawPrintsSvg } from '../art/props/paw-prints'
import { typeColour } from '../art/type-colours'

export const BERRY = artOf('berry', berrySvg)()
export const COIN = artOf('coin', coinSvg)()
export const PAW_PRINTS = artOf('paw prints', pawPrintsSvg)()
export const medalArt = artOf('medal', medalSvg)
export const essenceArt = artOf('essence', (type: string) => essenceSvg(typeColour(type)))
export const lureArt = artOf('lure', (type: string) => lureSvg(typeColour(type)))

export const itemArt = (item: CapsuleId | SupplyId): Art =>
  item === 'berry' ? BERRY : capsuleArt('closed', item)

import { isHeadCovered, type Look } from '@game/trainer/look'
import { WARDROBE, type Outfit } from '../props/outfits'
import type { Dressed } from './character'
import { DUNGAREES, HAIR_COLOURS, SCARVES, SHIRTS, SKINS } from './kit/colours'
import { HAIR_STYLES, type HairStyle } from './kit/hair'

/** A look in an outfit, as colours and shapes. */
export interface Dress extends Outfit {
  readonly look: Look
  readonly skin: string
  /** The colour of the hair, or of what covers it. */
  readonly hair: string
  readonly style: HairStyle
  readonly wearsHat: boolean
}

/** The look chooses the colours of the explorer's clothes. Every other outfit has its own. */
export function dressOf({ look, outfit }: Dressed): Dress {
  const style = HAIR_STYLES[look.hair]
  const scarf = SCARVES[look.scarf]
  const dyes = {
    shirt: SHIRTS[look.shirt],
    trousers: DUNGAREES[look.dungarees],
    scarf,
    hatTrim: scarf,
  }
  return {
    ...WARDROBE[outfit],
    ...(outfit === 'explorer' && dyes),
    look,
    style,
    skin: SKINS[look.skin],
    hair: isHeadCovered(look) ? scarf : HAIR_COLOURS[look.hairColour],
    wearsHat: look.hat === 'on' && !isHeadCovered(look),
  }
}

import type { OutfitId } from '@game/adventure/ids'
import { PAINT } from '../scenery/kit/colour'

export type Hat =
  'straw' | 'bonnet' | 'sailor-cap' | 'helmet' | 'goggles' | 'pointed' | 'bobble' | 'crown'

export interface Outfit {
  hat: Hat
  hatColour: string
  /** The hat's band, lamp or jewels. */
  hatTrim: string
  shirt: string
  sleeves: 'short' | 'long'
  /** Dungarees, an apron, a robe or trousers. */
  trousers: string
  scarf: string
  boots: string
  cape?: string
}

/** What each outfit is made of. A trainer's look dyes the explorer's afresh. */
export const WARDROBE: Record<OutfitId, Outfit> = {
  explorer: {
    hat: 'straw',
    hatColour: '#f7d37c',
    hatTrim: PAINT.red,
    shirt: PAINT.cream,
    sleeves: 'short',
    trousers: '#5588dd',
    scarf: PAINT.red,
    boots: PAINT.bark,
  },
  gardener: {
    hat: 'bonnet',
    hatColour: PAINT.lime,
    hatTrim: PAINT.pink,
    shirt: PAINT.blossom,
    sleeves: 'short',
    trousers: PAINT.leaf,
    scarf: PAINT.cream,
    boots: PAINT.yellow,
  },
  sailor: {
    hat: 'sailor-cap',
    hatColour: PAINT.white,
    hatTrim: '#3f62b8',
    shirt: PAINT.white,
    sleeves: 'short',
    trousers: '#3f62b8',
    scarf: PAINT.red,
    boots: '#4d5586',
  },
  miner: {
    hat: 'helmet',
    hatColour: PAINT.yellow,
    hatTrim: PAINT.cream,
    shirt: PAINT.orange,
    sleeves: 'long',
    trousers: '#6f7499',
    scarf: PAINT.teal,
    boots: '#7d5a48',
  },
  ember: {
    hat: 'goggles',
    hatColour: '#e2493f',
    hatTrim: PAINT.yellow,
    shirt: '#e2493f',
    sleeves: 'long',
    trousers: '#57466b',
    scarf: PAINT.yellow,
    boots: PAINT.orange,
  },
  mystic: {
    hat: 'pointed',
    hatColour: '#7a5fd6',
    hatTrim: PAINT.yellow,
    shirt: '#7a5fd6',
    sleeves: 'long',
    trousers: '#7a5fd6',
    scarf: '#8ff0dc',
    boots: '#57466b',
    cape: '#46408f',
  },
  mountaineer: {
    hat: 'bobble',
    hatColour: PAINT.red,
    hatTrim: PAINT.white,
    shirt: '#4fc3e8',
    sleeves: 'long',
    trousers: '#4d5586',
    scarf: PAINT.white,
    boots: PAINT.wood,
  },
  champion: {
    hat: 'crown',
    hatColour: PAINT.yellow,
    hatTrim: PAINT.red,
    shirt: PAINT.white,
    sleeves: 'long',
    trousers: '#3f62b8',
    scarf: PAINT.yellow,
    boots: '#f5b73d',
    cape: '#d93f57',
  },
}

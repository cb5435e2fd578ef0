import { DEFAULT_LOOK, type Look } from '../../trainer/look'
import type { HabitatId, OutfitId } from '../ids'
import type { WandererId } from './people'

interface Wanderer {
  readonly habitat: HabitatId
  readonly outfit: OutfitId
  readonly look: Look
}

const wanderer = (habitat: HabitatId, outfit: OutfitId, look: Partial<Look>): Wanderer => ({
  habitat,
  outfit,
  look: { ...DEFAULT_LOOK, ...look },
})

export const WANDERERS: Readonly<Record<WandererId, Wanderer>> = {
  dilly: wanderer('fields', 'explorer', {
    skin: 'umber',
    hair: 'puffs',
    hairColour: 'black',
    hat: 'off',
    shirt: 'yellow',
    dungarees: 'red',
    scarf: 'teal',
  }),
  barnaby: wanderer('fields', 'gardener', {
    skin: 'peach',
    hairColour: 'gold',
    eyes: 'sleepy',
    cheeks: 'freckles',
  }),
  minnow: wanderer('lake', 'sailor', {
    skin: 'sand',
    hair: 'bunches',
    hairColour: 'black',
    eyes: 'almond',
    glasses: 'round',
    hat: 'off',
  }),
  bung: wanderer('lake', 'sailor', {
    skin: 'bronze',
    hair: 'curls',
    hairColour: 'silver',
    glasses: 'patch',
    ears: 'earrings',
  }),
  lottie: wanderer('caves', 'miner', {
    skin: 'ivory',
    hair: 'braids',
    hairColour: 'ginger',
    eyes: 'wide',
    cheeks: 'plaster',
  }),
  ammon: wanderer('caves', 'explorer', {
    skin: 'chestnut',
    hair: 'crop',
    hairColour: 'silver',
    glasses: 'square',
    dungarees: 'green',
    scarf: 'orange',
  }),
  mallow: wanderer('ridge', 'ember', {
    skin: 'olive',
    hair: 'topknot',
    hairColour: 'pink',
    eyes: 'sleepy',
    hat: 'off',
  }),
  peg: wanderer('ridge', 'gardener', {
    skin: 'ebony',
    hair: 'headwrap',
    eyes: 'lashes',
    ears: 'earrings',
    hat: 'off',
    scarf: 'orange',
  }),
  boo: wanderer('marsh', 'miner', {
    skin: 'amber',
    hair: 'locs',
    hairColour: 'black',
    eyes: 'wide',
    cheeks: 'vitiligo',
  }),
  nettle: wanderer('marsh', 'mystic', {
    skin: 'ivory',
    hair: 'long',
    hairColour: 'green',
    eyes: 'lashes',
    cheeks: 'freckles',
  }),
  tor: wanderer('summit', 'mountaineer', {
    skin: 'bronze',
    hair: 'ponytail',
    hairColour: 'black',
    eyes: 'almond',
  }),
  edie: wanderer('summit', 'mountaineer', {
    skin: 'peach',
    hair: 'curls',
    hairColour: 'silver',
    glasses: 'round',
    ears: 'hearing-aid',
    hat: 'off',
  }),
}

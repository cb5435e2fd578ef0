import { hashText } from '../lib/hash'
import { openDice, pickWeighted, seedRandom } from '../lib/random'

/** The options for each feature of a look, in the order in which they are offered. */
export const LOOK_KIT = {
  skin: [
    'ivory',
    'peach',
    'sand',
    'olive',
    'honey',
    'amber',
    'bronze',
    'chestnut',
    'umber',
    'ebony',
  ],
  hair: [
    'tousled',
    'bob',
    'curls',
    'bunches',
    'crop',
    'long',
    'ponytail',
    'topknot',
    'afro',
    'puffs',
    'cornrows',
    'braids',
    'locs',
    'shaved',
    'hijab',
    'turban',
    'headwrap',
  ],
  hairColour: ['black', 'plum', 'brown', 'ginger', 'gold', 'silver', 'indigo', 'pink', 'green'],
  eyes: ['round', 'almond', 'lashes', 'wide', 'sleepy'],
  glasses: ['none', 'round', 'square', 'patch'],
  cheeks: ['plain', 'freckles', 'birthmark', 'vitiligo', 'plaster'],
  ears: ['plain', 'hearing-aid', 'earrings'],
  hat: ['on', 'off'],
  shirt: ['cream', 'yellow', 'pink', 'sky', 'lime'],
  dungarees: ['blue', 'green', 'violet', 'red'],
  scarf: ['red', 'teal', 'orange', 'violet'],
} as const

export type Feature = keyof typeof LOOK_KIT
export type Option<F extends Feature> = (typeof LOOK_KIT)[F][number]
export type Look = { readonly [F in Feature]: Option<F> }

export const FEATURES = Object.keys(LOOK_KIT) as readonly Feature[]

export const DEFAULT_LOOK: Look = {
  skin: 'honey',
  hair: 'tousled',
  hairColour: 'brown',
  eyes: 'round',
  glasses: 'none',
  cheeks: 'plain',
  ears: 'plain',
  hat: 'on',
  shirt: 'cream',
  dungarees: 'blue',
  scarf: 'red',
}

const COVERINGS: readonly Option<'hair'>[] = ['hijab', 'turban', 'headwrap']

/** A covering is the colour of the scarf, and is worn in place of any hat. */
export const isHeadCovered = ({ hair }: Look): boolean => COVERINGS.includes(hair)

/** Most people go without each of these, which is the first option. */
const EXTRAS: readonly Feature[] = ['glasses', 'cheeks', 'ears']
const WEIGHT_OF_NO_EXTRA = 10

/** Picks from lists, in the same way every time for the same text. */
function pickerFor(seed: string) {
  const dice = openDice(seedRandom(hashText(seed)))
  return <T>(options: readonly T[], weightOf: (option: T) => number = () => 1): T =>
    pickWeighted(options, weightOf, dice.fraction())
}

/** Any look of the kit, and always the same one for the same seed. */
export function seededLook(seed: string): Look {
  const pick = pickerFor(seed)
  const chosen = FEATURES.map((feature) => {
    const options: readonly string[] = LOOK_KIT[feature]
    const usual = EXTRAS.includes(feature) ? options[0] : undefined
    return [feature, pick(options, (option) => (option === usual ? WEIGHT_OF_NO_EXTRA : 1))]
  })
  return Object.fromEntries(chosen) as Look
}

/**
 * The look of a trainer who has not chosen one. Format 1 drew every trainer this way, so the lists
 * and their order must not change.
 */
export function lookOfName(name: string): Look {
  const pick = pickerFor(name)
  return {
    ...DEFAULT_LOOK,
    skin: pick(['ivory', 'peach', 'honey', 'amber', 'chestnut'] as const),
    hairColour: pick(['plum', 'brown', 'ginger', 'gold', 'indigo'] as const),
    hair: pick(['tousled', 'bob', 'curls', 'bunches'] as const),
    shirt: pick(['cream', 'yellow', 'pink', 'sky', 'lime'] as const),
    dungarees: pick(['blue', 'green', 'violet', 'red'] as const),
    scarf: pick(['red', 'teal', 'orange', 'violet'] as const),
  }
}

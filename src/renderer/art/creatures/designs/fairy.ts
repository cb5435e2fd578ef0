import { family, type Designs } from '../design'

export const FAIRY: Designs = {
  ...family(
    {
      plan: 'toddler',
      head: 'cat',
      colours: ['#f4ecff', '#ffffff', '#ffa8d8', '#8fdcf0'],
      ears: 'long',
      wings: 'fairy',
      eyes: 'sweet',
      tail: 'puff',
      holds: 'wand',
    },
    {
      Clefairy: { stage: 'baby', mask: 'moon' },
      Clefable: {
        stage: 'mighty',
        plan: 'mystic',
        crest: 'garland',
        mane: 'ruff',
        mouth: 'grin',
        markings: 'stars',
        tail: undefined,
      },
    },
  ),
}

import { family, type Designs } from '../design'

export const GROUND: Designs = {
  ...family(
    {
      plan: 'plodder',
      head: 'mouse',
      colours: ['#f0c8a0', '#fff4e0', '#c8704c', '#7fb8a0'],
      ears: 'round',
      back: 'armour',
      paws: 'claws',
      mouth: 'smile',
    },
    {
      Sandshrew: { stage: 'baby', eyes: 'button', tail: 'thick' },
      Sandslash: {
        stage: 'grown',
        plan: 'saurian',
        eyes: 'keen',
        tail: 'club',
        crest: 'stones',
        back: 'stones',
        holds: 'spade',
        mask: 'cap',
      },
    },
  ),
  ...family(
    {
      plan: 'burrower',
      head: 'mouse',
      colours: ['#8f8cb0', '#e8e0f0', '#ffc23d', '#d99a58'],
      paws: 'claws',
      crest: 'helmet',
    },
    {
      Diglett: { stage: 'baby', eyes: 'button' },
      Dugtrio: { stage: 'mighty', eyes: 'sleepy' },
    },
  ),
  ...family(
    {
      plan: 'toddler',
      head: 'fox',
      colours: ['#e8c488', '#fff6e0', '#c86f4c', '#5fb8b0'],
      crest: 'pot',
      ears: 'side',
      tail: 'tassel',
    },
    {
      Cubone: { stage: 'baby', holds: 'spade', eyes: 'button' },
      Marowak: {
        stage: 'grown',
        holds: 'mallet',
        eyes: 'keen',
        mane: 'bandana',
        markings: 'stripes',
      },
    },
  ),
  ...family(
    {
      plan: 'plodder',
      head: 'rhino',
      colours: ['#d9a060', '#fff0d0', '#9c6a50', '#6fb8a0'],
      ears: 'pointed',
      paws: 'claws',
      back: 'stones',
    },
    {
      Rhyhorn: { stage: 'baby', tail: 'stub' },
      Rhydon: {
        stage: 'mighty',
        tail: 'club',
        eyes: 'fierce',
        crest: 'stones',
        markings: 'saddle',
      },
    },
  ),
}

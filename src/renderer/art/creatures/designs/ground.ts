import { family, type Designs } from '../design'

export const GROUND: Designs = {
  ...family(
    {
      plan: 'plodder',
      head: 'mouse',
      colours: ['#f0c8a0', '#fff4e0', '#c8704c', '#7fb8a0'],
      ears: 'round',
      paws: 'claws',
      mouth: 'smile',
    },
    {
      Sandshrew: { stage: 'baby', eyes: 'button', tail: 'thick', back: 'armour' },
      Sandslash: {
        stage: 'grown',
        plan: 'tortoise',
        eyes: 'keen',
        tail: 'club',
        back: 'stones',
        mask: 'cap',
      },
    },
  ),
  ...family(
    {
      plan: 'burrower',
      head: 'mouse',
      colours: ['#9c98bc', '#ece4f4', '#ffc23d', '#d99a58'],
      paws: 'claws',
      crest: 'helmet',
    },
    {
      Diglett: { stage: 'baby', eyes: 'button' },
      Dugtrio: { stage: 'mighty', eyes: 'bright', mane: 'bandana' },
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
        plan: 'saurian',
        holds: 'mallet',
        eyes: 'keen',
        mane: 'bandana',
        markings: 'stripes',
        tail: 'ringed',
        paws: 'boots',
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

import { family, type Designs } from '../design'

export const ROCK: Designs = {
  ...family(
    { plan: 'boulder', colours: ['#dcb890', '#fff0d8', '#b8906c', '#b88cf5'] },
    {
      Geodude: { stage: 'baby', crest: 'crystals', eyes: 'button', mouth: 'grin' },
      Graveler: { stage: 'grown', horns: 'crystals', eyes: 'keen', mouth: 'smirk' },
      Golem: {
        stage: 'mighty',
        crest: 'crystals',
        back: 'crystals',
        eyes: 'fierce',
        mouth: 'tusks',
        markings: 'diamonds',
      },
    },
  ),
  Onix: {
    stage: 'mighty',
    plan: 'cairn',
    head: 'dragon',
    colours: ['#8880a8', '#e0d8f0', '#f0e8f5', '#6fe0c8'],
    horns: 'crystals',
    eyes: 'keen',
  },
  ...family(
    { plan: 'nautilus', colours: ['#ffb098', '#fff0dc', '#b8a088', '#6fc8c0'], jewel: 'mint' },
    {
      Omanyte: { stage: 'baby', eyes: 'button', mouth: 'song' },
      Omastar: {
        stage: 'mighty',
        eyes: 'keen',
        back: 'crystals',
        horns: 'crystals',
        mouth: 'smirk',
        mask: 'freckles',
      },
    },
  ),
  ...family(
    { plan: 'crawler', colours: ['#f0dcb0', '#fff8e8', '#8f9ca8', '#ffab4d'] },
    {
      Kabuto: { stage: 'baby', tail: 'sting', back: 'crystals', eyes: 'button' },
      Kabutops: {
        stage: 'mighty',
        plan: 'beetle',
        head: 'bug',
        crest: 'crystals',
        eyes: 'fierce',
        mouth: 'smirk',
        paws: 'boots',
        holds: 'mallet',
        colours: ['#c4ccd8', '#fbecc8', '#8490a8', '#ffab4d'],
      },
    },
  ),
  Aerodactyl: {
    stage: 'mighty',
    plan: 'soarer',
    head: 'heron',
    colours: ['#c89c78', '#fff0d8', '#e8845c', '#6fd0c8'],
    wings: 'leathery',
    crest: 'crystals',
    tail: 'club',
    eyes: 'fierce',
  },
}

import { family, type Designs } from '../design'

export const FIGHTING: Designs = {
  ...family(
    {
      plan: 'brawler',
      head: 'monkey',
      colours: ['#f0b048', '#c8e8f8', '#b86c38', '#e8504f'],
      ears: 'cup',
      tail: 'spiral',
    },
    {
      Mankey: { stage: 'baby', crest: 'tuft' },
      Primeape: {
        stage: 'mighty',
        plan: 'ape',
        crest: 'mohawk',
        mane: 'beads',
        eyes: 'fierce',
        mouth: 'fangs',
        paws: 'boots',
        tail: undefined,
      },
    },
  ),
  ...family(
    {
      plan: 'brawler',
      head: 'cat',
      colours: ['#dc6c44', '#fff4e4', '#8a5460', '#4fa0e0'],
      ears: 'pointed',
      mask: 'brows',
      paws: 'boots',
      tail: 'ringed',
    },
    {
      Machop: { stage: 'baby', crest: 'tuft', mouth: 'grin' },
      Machoke: { stage: 'grown', crest: 'headband', eyes: 'keen' },
      Machamp: {
        stage: 'mighty',
        ears: 'tufted',
        mane: 'beads',
        eyes: 'fierce',
        mouth: 'fangs',
        markings: 'stripes',
        crest: 'tuft',
      },
    },
  ),
  Hitmonlee: {
    stage: 'grown',
    plan: 'kicker',
    head: 'cat',
    colours: ['#e8c090', '#fff6e8', '#e08878', '#e8504f'],
    ears: 'long',
    crest: 'headband',
    eyes: 'keen',
    mouth: 'buck',
    tail: 'puff',
  },
  Hitmonchan: {
    stage: 'grown',
    plan: 'brawler',
    head: 'songbird',
    colours: ['#4fa098', '#fff0d0', '#f05860', '#ffb83d'],
    crest: 'comb',
    tail: 'plumes',
    paws: 'gloves',
    eyes: 'fierce',
  },
}

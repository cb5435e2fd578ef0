import { family, type Designs } from '../design'

export const FIGHTING: Designs = {
  ...family(
    {
      plan: 'brawler',
      head: 'monkey',
      colours: ['#d9704c', '#ffe0c0', '#8f4838', '#4f9ce0'],
      ears: 'cup',
      tail: 'spiral',
    },
    {
      Mankey: { stage: 'baby', crest: 'tuft', paws: 'socks' },
      Primeape: {
        stage: 'mighty',
        crest: 'headband',
        mane: 'lion',
        eyes: 'fierce',
        mouth: 'fangs',
        paws: 'socks',
      },
    },
  ),
  ...family(
    {
      plan: 'brawler',
      head: 'bear',
      colours: ['#f4ece0', '#ffffff', '#6f5f80', '#f05f58'],
      ears: 'round',
      mask: 'bandit',
      paws: 'boots',
      tail: 'puff',
    },
    {
      Machop: { stage: 'baby', crest: 'tuft' },
      Machoke: { stage: 'grown', crest: 'headband', eyes: 'keen', tail: 'ringed' },
      Machamp: {
        stage: 'mighty',
        crest: 'curl',
        mane: 'beads',
        eyes: 'fierce',
        mouth: 'fangs',
        markings: 'stripes',
        tail: 'ringed',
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
    head: 'eagle',
    colours: ['#f08a4c', '#fff0d0', '#e84858', '#4f88e0'],
    crest: 'comb',
    tail: 'plumes',
    paws: 'gloves',
    eyes: 'fierce',
  },
}

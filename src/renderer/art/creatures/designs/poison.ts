import { family, type Designs } from '../design'

export const POISON: Designs = {
  ...family(
    {
      plan: 'serpent',
      head: 'lizard',
      colours: ['#a8dc58', '#fbf8c8', '#b058c8', '#e070d0'],
      markings: 'diamonds',
      tail: 'rattle',
    },
    {
      Ekans: { stage: 'baby', mouth: 'tongue', mask: 'freckles' },
      Arbok: {
        stage: 'mighty',
        mane: 'frill',
        eyes: 'fierce',
        mouth: 'fangs',
        crest: 'thorns',
        mask: 'cap',
      },
    },
  ),
  ...family(
    {
      plan: 'plodder',
      head: 'boar',
      colours: ['#e8a0d8', '#fff0f4', '#9c58b8', '#b070f0'],
      ears: 'side',
      markings: 'spots',
      tail: 'puff',
    },
    {
      'Nidoran♀': { stage: 'baby', crest: 'thistle', eyes: 'sweet' },
      Nidorina: { stage: 'grown', crest: 'thistle', back: 'quills', eyes: 'sweet' },
      Nidoqueen: {
        stage: 'mighty',
        plan: 'toddler',
        crest: 'crown',
        back: 'quills',
        mane: 'petals',
        eyes: 'regal',
        holds: 'flower',
        paws: 'hooves',
      },
    },
  ),
  ...family(
    {
      plan: 'prowler',
      head: 'boar',
      colours: ['#5fae94', '#e8f8d8', '#3f6f78', '#d078f0'],
      ears: 'pointed',
      markings: 'stripes',
      tail: 'barb',
      paws: 'hooves',
    },
    {
      'Nidoran♂': { stage: 'baby', crest: 'thorns' },
      Nidorino: { stage: 'grown', crest: 'mohawk', back: 'thorns', eyes: 'keen' },
      Nidoking: {
        stage: 'mighty',
        plan: 'brawler',
        crest: 'crown',
        back: 'thorns',
        mane: 'lion',
        eyes: 'fierce',
      },
    },
  ),
  ...family(
    {
      plan: 'flutterer',
      head: 'fox',
      colours: ['#8f78a8', '#f5e4d8', '#b8e060', '#e078d8'],
      ears: 'bat',
      wings: 'leathery',
      mouth: 'smirk',
    },
    {
      Zubat: { stage: 'baby', eyes: 'wide' },
      Golbat: {
        stage: 'mighty',
        eyes: 'keen',
        mane: 'bib',
        mouth: 'fangs',
        tail: 'barb',
        crest: 'tuft',
      },
    },
  ),
  ...family(
    { plan: 'ooze', colours: ['#a4dc50', '#e4f8a8', '#b070d8', '#d890f5'], markings: 'spots' },
    {
      Grimer: { stage: 'baby', back: 'bubbles', mouth: 'tongue', eyes: 'wide' },
      Muk: { stage: 'mighty', crest: 'toadstool', back: 'bubbles', mouth: 'fangs', eyes: 'sleepy' },
    },
  ),
  ...family(
    { plan: 'cauldron', colours: ['#6f7fa0', '#a8b8d0', '#e0a868', '#c888f0'] },
    {
      Koffing: { stage: 'baby', crest: 'bubbles', mouth: 'song', eyes: 'wide' },
      Weezing: {
        stage: 'mighty',
        crest: 'smoke',
        mouth: 'tusks',
        eyes: 'sleepy',
        markings: 'swirl',
      },
    },
  ),
}

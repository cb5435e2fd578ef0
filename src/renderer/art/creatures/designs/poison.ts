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
      Arbok: { stage: 'mighty', mane: 'frill', eyes: 'fierce', mouth: 'fangs', mask: 'cap' },
    },
  ),
  ...family(
    {
      plan: 'plodder',
      head: 'boar',
      colours: ['#e8a0d8', '#fff0f4', '#9c58b8', '#a0e050'],
      ears: 'side',
      markings: 'spots',
    },
    {
      'Nidoran♀': { stage: 'baby', crest: 'toadstool', eyes: 'sweet', tail: 'spiral' },
      Nidorina: {
        stage: 'grown',
        back: 'toadstools',
        crest: 'flower',
        eyes: 'sweet',
        tail: 'spiral',
      },
      Nidoqueen: {
        stage: 'mighty',
        plan: 'toddler',
        crest: 'crown',
        tail: 'spiral',
        mane: 'petals',
        eyes: 'regal',
        holds: 'flask',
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
      'Nidoran♂': { stage: 'baby', crest: 'bubbles' },
      Nidorino: { stage: 'grown', crest: 'mohawk', back: 'thorns', eyes: 'keen' },
      Nidoking: {
        stage: 'mighty',
        plan: 'saurian',
        crest: 'crown',
        mane: 'lion',
        back: 'thorns',
        eyes: 'fierce',
        holds: 'trident',
      },
    },
  ),
  ...family(
    {
      plan: 'flutterer',
      head: 'fox',
      colours: ['#b88060', '#fbe8d0', '#c078e0', '#a8e050'],
      ears: 'bat',
      wings: 'leathery',
      mouth: 'smirk',
    },
    {
      Zubat: { stage: 'baby', eyes: 'button', crest: 'bubbles' },
      Golbat: {
        stage: 'mighty',
        eyes: 'keen',
        mane: 'bib',
        mouth: 'fangs',
        tail: 'barb',
        crest: 'bubbles',
      },
    },
  ),
  ...family(
    { plan: 'ooze', colours: ['#a4dc50', '#e4f8a8', '#b070d8', '#d890f5'], jewel: 'sky' },
    {
      Grimer: { stage: 'baby', crest: 'bubbles', mouth: 'tongue', eyes: 'bright' },
      Muk: { stage: 'mighty', crest: 'toadstool', back: 'bubbles', mouth: 'fangs', eyes: 'keen' },
    },
  ),
  ...family(
    { plan: 'cauldron', colours: ['#7f8fb4', '#b0c0d8', '#e0a868', '#c888f0'] },
    {
      Koffing: { stage: 'baby', crest: 'bubbles', mouth: 'song', eyes: 'wide' },
      Weezing: { stage: 'mighty', crest: 'bubbles', mouth: 'tusks', eyes: 'keen' },
    },
  ),
}

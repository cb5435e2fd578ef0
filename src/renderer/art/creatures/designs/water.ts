import { family, type Designs } from '../design'

export const WATER: Designs = {
  ...family(
    {
      plan: 'paddler',
      head: 'turtle',
      colours: ['#8fdcb0', '#fff8dc', '#4f8fe0', '#5cc8f5'],
      tail: 'stub',
      jewel: 'ruby',
    },
    {
      Squirtle: { stage: 'baby', back: 'shell', eyes: 'button', mouth: 'grin', crest: 'fountain' },
      Wartortle: { stage: 'grown', back: 'spring', crest: 'sailor', tail: 'fin' },
      Blastoise: {
        stage: 'mighty',
        plan: 'tortoise',
        back: 'corals',
        crest: 'wave',
        eyes: 'keen',
        paws: 'claws',
        mouth: 'smirk',
      },
    },
  ),
  ...family(
    {
      plan: 'percher',
      head: 'duck',
      colours: ['#5cc4c0', '#fff7e0', '#3f86c8', '#7fd4ff'],
      tail: 'feathers',
    },
    {
      Psyduck: { stage: 'baby', crest: 'lilypad', eyes: 'button' },
      Golduck: { stage: 'mighty', plan: 'floater', crest: 'wave', eyes: 'keen', mane: 'beads' },
    },
  ),
  ...family(
    {
      plan: 'frog',
      head: 'frog',
      colours: ['#58c2a8', '#fff3c8', '#ff9a6a', '#6cc0ff'],
      markings: 'spots',
      jewel: 'gold',
    },
    {
      Poliwag: { stage: 'baby', head: 'round', eyes: 'bright', mouth: 'grin', crest: 'bubbles' },
      Poliwhirl: { stage: 'grown', mouth: 'grin', crest: 'fountain' },
      Poliwrath: {
        stage: 'mighty',
        eyes: 'keen',
        crest: 'crown',
        mane: 'beads',
        holds: 'trident',
        mouth: 'grin',
      },
    },
  ),
  ...family(
    {
      plan: 'jelly',
      colours: ['#ffb3c4', '#fff3f0', '#b79bf0', '#7fd0f5'],
      markings: 'dapples',
      jewel: 'mint',
    },
    {
      Tentacool: { stage: 'baby', eyes: 'button', mouth: 'grin', crest: 'bubbles' },
      Tentacruel: {
        stage: 'mighty',
        eyes: 'regal',
        crest: 'tiara',
        ears: 'fin',
        colours: ['#f08cb8', '#fff3f0', '#9478e8', '#6cc4f5'],
      },
    },
  ),
  ...family(
    {
      plan: 'plodder',
      head: 'ox',
      colours: ['#9fb0e8', '#e8e4ff', '#ffb6a0', '#62cfe0'],
      ears: 'round',
      eyes: 'sleepy',
      tail: 'fin',
    },
    {
      Slowpoke: { stage: 'baby', crest: 'fountain', markings: 'dapples' },
      Slowbro: { stage: 'mighty', back: 'pond', mouth: 'tusks', markings: 'dapples' },
    },
  ),
  ...family(
    {
      plan: 'paddler',
      head: 'seal',
      colours: ['#8fb4d4', '#f4f8ff', '#5f7fae', '#62c8f0'],
      markings: 'spots',
      tail: 'fluke',
      jewel: 'rose',
    },
    {
      Seel: { stage: 'baby', eyes: 'button', crest: 'tuft' },
      Dewgong: { stage: 'grown', eyes: 'sweet', mane: 'beads', crest: 'tiara' },
    },
  ),
  ...family(
    { plan: 'clam', colours: ['#fff0f2', '#ffffff', '#ff9d8a', '#5cc8e8'], jewel: 'amethyst' },
    {
      Shellder: { stage: 'baby', eyes: 'button', mouth: 'grin' },
      Cloyster: {
        stage: 'mighty',
        eyes: 'regal',
        crest: 'tiara',
        colours: ['#fff0f2', '#ffffff', '#4fb4c8', '#ff9488'],
      },
    },
  ),
  ...family(
    {
      plan: 'crab',
      colours: ['#5aa8f0', '#fff2da', '#ff9a76', '#8fe4f0'],
      markings: 'dapples',
      jewel: 'amethyst',
    },
    {
      Krabby: { stage: 'baby', crest: 'bubbles', mouth: 'grin' },
      Kingler: { stage: 'mighty', crest: 'coral', eyes: 'keen', mouth: 'tusks' },
    },
  ),
  ...family(
    {
      plan: 'seahorse',
      head: 'seahorse',
      colours: ['#ffc95c', '#fff6d8', '#ff8f6b', '#4fc4e0'],
      markings: 'spots',
    },
    {
      Horsea: { stage: 'baby', crest: 'fin', eyes: 'button' },
      Seadra: { stage: 'grown', crest: 'coral', ears: 'fin', wings: 'fin', eyes: 'keen' },
    },
  ),
  ...family(
    {
      plan: 'fish',
      colours: ['#ffcf4d', '#fff8e0', '#ff9a4a', '#58b8f5'],
      markings: 'scales',
      jewel: 'amethyst',
    },
    {
      Goldeen: { stage: 'grown', eyes: 'sweet', mouth: 'song' },
      Seaking: {
        stage: 'mighty',
        eyes: 'keen',
        mouth: 'grin',
        crest: 'crown',
        markings: 'stripes',
        colours: ['#ffb83d', '#fff8e0', '#3f78d0', '#4a9cf0'],
      },
    },
  ),
  ...family(
    { plan: 'starfish', colours: ['#ff8f8a', '#fff0dc', '#7fd8f0', '#4fb8e8'] },
    {
      Staryu: { stage: 'baby', eyes: 'button', mouth: 'grin' },
      Starmie: { stage: 'mighty', eyes: 'sweet', mouth: 'grin' },
    },
  ),
  ...family(
    { plan: 'fish', colours: ['#9cc4b4', '#fff8e4', '#ff8560', '#4fa8e8'], jewel: 'onyx' },
    {
      Magikarp: { stage: 'baby', eyes: 'wide', mouth: 'song', markings: 'spots' },
      Gyarados: {
        stage: 'mighty',
        plan: 'wyrm',
        head: 'dragon',
        eyes: 'fierce',
        mouth: 'fangs',
        horns: 'swept',
        ears: 'fin',
        tail: 'wisp',
        markings: 'spots',
        mask: 'cap',
        paws: 'claws',
        holds: 'orb',
        colours: ['#f6f2ea', '#ffe2a8', '#ff7a55', '#4fa8e8'],
      },
    },
  ),
  Lapras: {
    stage: 'mighty',
    plan: 'paddler',
    head: 'horse',
    colours: ['#b79bea', '#fff2e4', '#4fc4b8', '#6fdcd0'],
    back: 'sail',
    ears: 'fin',
    eyes: 'sweet',
    markings: 'dapples',
    tail: 'fluke',
    crest: 'lure',
    mane: 'beads',
  },
  Vaporeon: {
    stage: 'grown',
    plan: 'lounger',
    head: 'cat',
    colours: ['#c4dcf5', '#ffffff', '#4f94e0', '#5cc0f5'],
    ears: 'lop',
    tail: 'splash',
    eyes: 'sweet',
    crest: 'wave',
    mane: 'beads',
    markings: 'spots',
    holds: 'orb',
  },
}

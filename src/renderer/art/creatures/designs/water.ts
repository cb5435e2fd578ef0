import { family, type Designs } from '../design'

export const WATER: Designs = {
  ...family(
    {
      plan: 'paddler',
      head: 'lizard',
      colours: ['#8fe0c0', '#fff6d8', '#4f8fe0', '#6fd0f5'],
      markings: 'dapples',
      tail: 'stub',
    },
    {
      Squirtle: { stage: 'baby', back: 'shell', eyes: 'button', mouth: 'grin', crest: 'fountain' },
      Wartortle: { stage: 'grown', back: 'spring', crest: 'fin', tail: 'fin' },
      Blastoise: {
        stage: 'mighty',
        plan: 'plodder',
        back: 'reef',
        ears: 'fin',
        crest: 'fin',
        eyes: 'keen',
        paws: 'claws',
        tail: 'fin',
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
      Golduck: {
        stage: 'mighty',
        crest: 'fountain',
        wings: 'feathered',
        eyes: 'keen',
        mane: 'beads',
        ears: 'fin',
      },
    },
  ),
  ...family(
    {
      plan: 'frog',
      head: 'frog',
      colours: ['#58c2a8', '#fff3c8', '#ff9a6a', '#6cc0ff'],
      markings: 'spots',
    },
    {
      Poliwag: { stage: 'baby', head: 'round', eyes: 'wide', mouth: 'song', crest: 'fountain' },
      Poliwhirl: { stage: 'grown', tail: 'fin', mouth: 'grin', crest: 'fountain' },
      Poliwrath: { stage: 'mighty', eyes: 'keen', crest: 'crown', mane: 'frill', holds: 'staff' },
    },
  ),
  ...family(
    { plan: 'jelly', colours: ['#ffb3c4', '#fff3f0', '#b79bf0', '#7fd0f5'], markings: 'dapples' },
    {
      Tentacool: { stage: 'baby', eyes: 'button', mouth: 'grin', crest: 'fountain' },
      Tentacruel: {
        stage: 'mighty',
        eyes: 'regal',
        crest: 'crown',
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
      Slowpoke: { stage: 'baby', crest: 'lilypad', markings: 'dapples' },
      Slowbro: { stage: 'mighty', back: 'conch', crest: 'fountain', mouth: 'tusks' },
    },
  ),
  ...family(
    {
      plan: 'paddler',
      head: 'seal',
      colours: ['#8fb4d4', '#f4f8ff', '#5f7fae', '#62c8f0'],
      markings: 'spots',
      tail: 'fluke',
    },
    {
      Seel: { stage: 'baby', eyes: 'button' },
      Dewgong: { stage: 'grown', eyes: 'sweet', mane: 'beads', crest: 'fountain', back: 'sail' },
    },
  ),
  ...family(
    { plan: 'clam', colours: ['#fff0f2', '#ffffff', '#ff9d8a', '#5cc8e8'] },
    {
      Shellder: { stage: 'baby', eyes: 'sweet', mouth: 'song' },
      Cloyster: {
        stage: 'mighty',
        eyes: 'regal',
        crest: 'crown',
        colours: ['#fff0f2', '#ffffff', '#4fb4c8', '#ffab94'],
      },
    },
  ),
  ...family(
    { plan: 'crab', colours: ['#5aa8f0', '#fff2da', '#ff9a76', '#8fe4f0'], markings: 'dapples' },
    {
      Krabby: { stage: 'baby', crest: 'bubbles', mouth: 'grin' },
      Kingler: { stage: 'mighty', crest: 'crown', eyes: 'keen', mouth: 'smirk', back: 'thorns' },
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
      Seadra: { stage: 'grown', crest: 'crown', ears: 'fin', wings: 'fin', eyes: 'keen' },
    },
  ),
  ...family(
    { plan: 'fish', colours: ['#ffcf4d', '#fff8e0', '#ff9a4a', '#58b8f5'], markings: 'scales' },
    {
      Goldeen: { stage: 'grown', eyes: 'sweet', mouth: 'song' },
      Seaking: {
        stage: 'mighty',
        eyes: 'keen',
        crest: 'crown',
        markings: 'stripes',
        colours: ['#ffb83d', '#fff8e0', '#3f78d0', '#4a9cf0'],
      },
    },
  ),
  ...family(
    { plan: 'starfish', colours: ['#ff8f8a', '#fff0dc', '#5cc4e8', '#4fb8e8'] },
    {
      Staryu: { stage: 'baby', eyes: 'button', mouth: 'grin' },
      Starmie: { stage: 'mighty', eyes: 'regal', crest: 'crown' },
    },
  ),
  ...family(
    { plan: 'fish', colours: ['#9cc4b4', '#fff8e4', '#ff8560', '#4fa8e8'] },
    {
      Magikarp: { stage: 'baby', eyes: 'wide', mouth: 'song', markings: 'spots' },
      Gyarados: {
        stage: 'mighty',
        plan: 'wyrm',
        head: 'dragon',
        eyes: 'fierce',
        mouth: 'fangs',
        horns: 'antlers',
        mane: 'frill',
        tail: 'fin',
        markings: 'spots',
        mask: 'patch',
        paws: 'claws',
        colours: ['#f6f2ea', '#ffe2a8', '#ff7a55', '#4fa8e8'],
      },
    },
  ),
  Lapras: {
    stage: 'mighty',
    plan: 'paddler',
    head: 'horse',
    colours: ['#b79bea', '#fff2e4', '#4fc4b8', '#7fdcf0'],
    back: 'reef',
    ears: 'fin',
    eyes: 'sweet',
    markings: 'dapples',
    tail: 'fluke',
    crest: 'curl',
  },
  Vaporeon: {
    stage: 'grown',
    plan: 'paddler',
    head: 'cat',
    colours: ['#4fb8b0', '#f0fff4', '#2f84b0', '#9fe4ff'],
    ears: 'lop',
    tail: 'fluke',
    eyes: 'sweet',
    crest: 'fountain',
    mane: 'beads',
    markings: 'dapples',
  },
}

import { family, type Designs } from '../design'

export const BUG: Designs = {
  ...family(
    {
      plan: 'grub',
      head: 'bug',
      colours: ['#ffab6b', '#fff2d0', '#e8607a', '#7cc85c'],
      horns: 'feelers',
    },
    {
      Caterpie: { stage: 'baby', eyes: 'button', mouth: 'grin', tail: 'leaf' },
      Metapod: { stage: 'grown', plan: 'cocoon', eyes: 'sleepy' },
      Butterfree: {
        stage: 'mighty',
        plan: 'flutterer',
        wings: 'butterfly',
        horns: 'curls',
        eyes: 'sweet',
        mane: 'ruff',
        mouth: 'grin',
        colours: ['#ffab6b', '#fff2d0', '#f0688a', '#ffd04d'],
      },
    },
  ),
  ...family(
    { plan: 'grub', head: 'bug', colours: ['#7fb4f0', '#f4f8ff', '#46528f', '#ffc94d'] },
    {
      Weedle: {
        stage: 'baby',
        horns: 'nubs',
        crest: 'tuft',
        tail: 'sting',
        back: 'thorns',
        mouth: 'buck',
      },
      Kakuna: {
        stage: 'grown',
        plan: 'cocoon',
        horns: 'fronds',
        wings: 'glass',
        eyes: 'keen',
        tail: 'sting',
      },
      Beedrill: {
        stage: 'mighty',
        plan: 'flutterer',
        wings: 'glass',
        horns: 'feelers',
        markings: 'bands',
        tail: 'sting',
        mane: 'ruff',
        holds: 'honey',
        eyes: 'keen',
        mouth: 'smirk',
      },
    },
  ),
  ...family(
    { plan: 'crawler', colours: ['#f5dfae', '#fff8e4', '#7f8fd0', '#4fd0b8'], horns: 'feelers' },
    {
      Paras: { stage: 'baby', back: 'toadstools', eyes: 'button' },
      Parasect: {
        stage: 'grown',
        plan: 'crab',
        back: 'toadstools',
        eyes: 'sleepy',
        markings: 'spots',
      },
    },
  ),
  ...family(
    { plan: 'furball', colours: ['#f7e6c4', '#fffaf0', '#a8e4b0', '#c878c8'], horns: 'fronds' },
    {
      Venonat: { stage: 'baby', eyes: 'wide', mouth: 'cat', wings: 'glass' },
      Venomoth: {
        stage: 'mighty',
        plan: 'flutterer',
        head: 'bug',
        wings: 'moth',
        mane: 'ruff',
        eyes: 'regal',
      },
    },
  ),
  Scyther: {
    stage: 'mighty',
    plan: 'mantis',
    head: 'bug',
    colours: ['#ffb8d0', '#fff6f0', '#e8649a', '#8fd45c'],
    horns: 'curls',
    wings: 'leaf',
    eyes: 'fierce',
    mouth: 'smirk',
  },
  Pinsir: {
    stage: 'mighty',
    plan: 'brawler',
    head: 'bug',
    colours: ['#3fb08f', '#d8f5b8', '#ffc14d', '#ff8a5c'],
    horns: 'pincers',
    wings: 'glass',
    eyes: 'fierce',
    mouth: 'tusks',
    paws: 'boots',
  },
}

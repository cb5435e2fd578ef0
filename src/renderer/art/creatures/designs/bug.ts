import { family, type Designs } from '../design'

export const BUG: Designs = {
  ...family(
    {
      plan: 'grub',
      head: 'bug',
      colours: ['#ffab6b', '#fff2d0', '#e8607a', '#7cc85c'],
      horns: 'feelers',
      jewel: 'mint',
    },
    {
      Caterpie: { stage: 'baby', eyes: 'button', mouth: 'grin', tail: 'leaf' },
      Metapod: { stage: 'grown', plan: 'cocoon', eyes: 'sleepy' },
      Butterfree: {
        stage: 'mighty',
        plan: 'moth',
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
    {
      plan: 'grub',
      head: 'bug',
      colours: ['#7fb4f0', '#f4f8ff', '#46528f', '#ffc94d'],
      jewel: 'rose',
    },
    {
      Weedle: {
        stage: 'baby',
        horns: 'fronds',
        tail: 'sting',
        back: 'thorns',
        mouth: 'buck',
        eyes: 'button',
      },
      Kakuna: { stage: 'grown', plan: 'cocoon', horns: 'fronds', wings: 'glass', eyes: 'keen' },
      Beedrill: {
        stage: 'mighty',
        plan: 'hornet',
        wings: 'glass',
        horns: 'feelers',
        tail: 'sting',
        mane: 'ruff',
        holds: 'honey',
        eyes: 'keen',
        mouth: 'smirk',
      },
    },
  ),
  ...family(
    { plan: 'crawler', colours: ['#f5dfae', '#fff8e4', '#7f8fd0', '#6fc868'], horns: 'feelers' },
    {
      Paras: { stage: 'baby', crest: 'sprout', tail: 'leaf', eyes: 'button', mouth: 'grin' },
      Parasect: {
        stage: 'grown',
        plan: 'beetle',
        holds: 'parasol',
        mask: 'cap',
        eyes: 'bright',
        paws: 'boots',
      },
    },
  ),
  ...family(
    { plan: 'furball', colours: ['#f7e6c4', '#fffaf0', '#a8e4b0', '#c878c8'], horns: 'fronds' },
    {
      Venonat: { stage: 'baby', eyes: 'bright', mouth: 'cat', wings: 'glass' },
      Venomoth: {
        stage: 'mighty',
        plan: 'moth',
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
    plan: 'beetle',
    head: 'bug',
    colours: ['#3fb08f', '#d8f5b8', '#ffc14d', '#ff8a5c'],
    horns: 'pincers',
    eyes: 'fierce',
    mouth: 'tusks',
    paws: 'boots',
  },
}

import { family, type Designs } from '../design'

export const ELECTRIC: Designs = {
  ...family(
    {
      plan: 'toddler',
      head: 'mouse',
      colours: ['#6f9cf0', '#f4f8ff', '#ffd84d', '#ffdc3d'],
      ears: 'saucer',
      mask: 'spark',
      tail: 'plug',
    },
    {
      Pikachu: { stage: 'baby', crest: 'bolt', eyes: 'button', paws: 'socks' },
      Raichu: {
        stage: 'grown',
        horns: 'bolts',
        holds: 'bolt',
        mane: 'ruff',
        tail: 'lamp',
        eyes: 'keen',
        paws: 'socks',
        colours: ['#5678dc', '#f4f8ff', '#ffd84d', '#ffdc3d'],
      },
    },
  ),
  ...family(
    { plan: 'gadget', colours: ['#e8a858', '#dcfaf0', '#6f88a8', '#ffe04d'], eyes: 'button' },
    {
      Magnemite: { stage: 'baby', crest: 'bolt' },
      Magneton: { stage: 'mighty', horns: 'lamps', crest: 'bolts', mouth: 'grin', paws: 'boots' },
    },
  ),
  ...family(
    { plan: 'nimbus', colours: ['#c4ccf0', '#f0f2ff', '#7f84b8', '#ffd83d'] },
    {
      Voltorb: { stage: 'baby', crest: 'bolt', mouth: 'smirk' },
      Electrode: {
        stage: 'mighty',
        horns: 'bolts',
        eyes: 'fierce',
        mouth: 'fangs',
        colours: ['#9aa0d8', '#e0e4ff', '#63679f', '#ffd83d'],
      },
    },
  ),
  Electabuzz: {
    stage: 'mighty',
    plan: 'brawler',
    head: 'dog',
    colours: ['#5f6898', '#f4f4ff', '#3f4470', '#ffd83d'],
    ears: 'round',
    mane: 'sparks',
    markings: 'zigzag',
    eyes: 'fierce',
    mouth: 'fangs',
    paws: 'socks',
    tail: 'sparks',
  },
  Jolteon: {
    stage: 'grown',
    plan: 'prowler',
    head: 'cat',
    colours: ['#5868b8', '#f0f4ff', '#ffe066', '#ffd83d'],
    ears: 'lop',
    tail: 'sparks',
    back: 'bolts',
    mask: 'spark',
    eyes: 'keen',
    paws: 'boots',
  },
  Zapdos: {
    stage: 'mighty',
    plan: 'soarer',
    head: 'owl',
    colours: ['#4f5cb0', '#eef0ff', '#8fe0ff', '#ffd83d'],
    wings: 'storm',
    horns: 'bolts',
    tail: 'sparks',
    eyes: 'fierce',
    markings: 'zigzag',
  },
}

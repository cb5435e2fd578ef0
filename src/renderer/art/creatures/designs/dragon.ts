import { family, type Designs } from '../design'

export const DRAGON: Designs = {
  ...family(
    {
      plan: 'serpent',
      head: 'lizard',
      colours: ['#7fd8a8', '#fff6d0', '#ff9fa8', '#a890ff'],
      markings: 'scales',
      jewel: 'midnight',
    },
    {
      Dratini: {
        stage: 'baby',
        horns: 'nubs',
        ears: 'fin',
        tail: 'wisp',
        eyes: 'button',
        mouth: 'smirk',
      },
      Dragonair: {
        stage: 'grown',
        plan: 'wyrm',
        horns: 'antlers',
        ears: 'fin',
        tail: 'wisp',
        eyes: 'regal',
        holds: 'orb',
      },
      Dragonite: {
        stage: 'mighty',
        plan: 'saurian',
        head: 'dragon',
        horns: 'antlers',
        ears: 'fin',
        wings: 'leathery',
        tail: 'spiked',
        paws: 'claws',
        eyes: 'keen',
        mouth: 'fangs',
      },
    },
  ),
}

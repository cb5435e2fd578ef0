import { family, type Designs } from '../design'

export const GRASS: Designs = {
  ...family(
    {
      plan: 'plodder',
      head: 'lizard',
      colours: ['#ecc078', '#fff6d8', '#ff8fa8', '#4fb868'],
      markings: 'dapples',
      tail: 'leaf',
      jewel: 'amethyst',
    },
    {
      Bulbasaur: { stage: 'baby', crest: 'sprout', back: 'leaves', eyes: 'button', mouth: 'grin' },
      Ivysaur: { stage: 'grown', crest: 'leaves', back: 'blooms', paws: 'claws' },
      Venusaur: {
        stage: 'mighty',
        ears: 'leaf',
        crest: 'sprout',
        back: 'grove',
        paws: 'claws',
        eyes: 'keen',
        mane: 'leaves',
        mouth: 'grin',
      },
    },
  ),
  ...family(
    { plan: 'root', colours: ['#f77fa0', '#fff5e6', '#ffcf45', '#62c160'] },
    {
      Oddish: { stage: 'baby', crest: 'leaves', eyes: 'button', mouth: 'grin' },
      Gloom: {
        stage: 'grown',
        plan: 'stalk',
        crest: 'flower',
        ears: 'leaf',
        eyes: 'sleepy',
        mask: 'brows',
      },
      Vileplume: {
        stage: 'mighty',
        plan: 'stalk',
        crest: 'sunflower',
        eyes: 'sweet',
        mouth: 'grin',
      },
    },
  ),
  ...family(
    { plan: 'stalk', colours: ['#e6f0b0', '#fffbe2', '#9b86f0', '#55b878'], jewel: 'ruby' },
    {
      Bellsprout: { stage: 'baby', crest: 'bellflower', eyes: 'button', mouth: 'song' },
      Weepinbell: {
        stage: 'grown',
        plan: 'pitcher',
        markings: 'dapples',
        mouth: 'tongue',
        colours: ['#b8a4f5', '#f4f0ff', '#e6f0b0', '#55b878'],
      },
      Victreebel: {
        stage: 'mighty',
        plan: 'pitcher',
        markings: 'dapples',
        eyes: 'keen',
        mouth: 'fangs',
        crest: 'flower',
        colours: ['#9c80e8', '#eee6ff', '#ffd86b', '#3fa872'],
      },
    },
  ),
  ...family(
    { plan: 'pod', colours: ['#b8e56c', '#f4ffd0', '#ff9a8a', '#4aae62'], jewel: 'amethyst' },
    {
      Exeggcute: { stage: 'baby', crest: 'sprout', mouth: 'grin', eyes: 'button' },
      Exeggutor: {
        stage: 'mighty',
        plan: 'tree',
        mouth: 'grin',
        colours: ['#c08a5c', '#f0d0a0', '#c8ee78', '#4aae62'],
      },
    },
  ),
  Tangela: {
    stage: 'grown',
    plan: 'shrub',
    colours: ['#58b868', '#f2f7c4', '#ff9db8', '#8fd45c'],
    crest: 'sprout',
    eyes: 'wide',
  },
}

import type { Designs } from '../design'

export const ICE: Designs = {
  Jynx: {
    stage: 'grown',
    plan: 'furball',
    colours: ['#eef6ff', '#c8e4f8', '#8fb0f0', '#7fdcf0'],
    horns: 'ram',
    crest: 'crystals',
    holds: 'crystal',
    eyes: 'sweet',
    mouth: 'tusks',
    paws: 'boots',
  },
  Articuno: {
    stage: 'mighty',
    plan: 'soarer',
    head: 'heron',
    colours: ['#f4f8ff', '#ffffff', '#b8a8f5', '#8fe4f0'],
    wings: 'frost',
    crest: 'crystals',
    mane: 'icicles',
    tail: 'plumes',
    eyes: 'regal',
  },
}

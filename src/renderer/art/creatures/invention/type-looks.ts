import { isStandardType, type StandardType } from '@game/roster/monster'

import { typeColour } from '../../type-colours'
import { colourOf, measure } from '../drawing/tones'
import type { Swatches } from '../palette'
import type { Choices, SPECIES } from './species'

/** What makes a creature plainly of one type. */
export interface TypeLook extends Choices {
  readonly species: readonly (keyof typeof SPECIES)[]
  readonly colours: readonly Swatches[]
}

const LOOKS: Record<StandardType, TypeLook> = {
  Bug: {
    species: ['insect', 'insect', 'flier'],
    colours: [
      ['#b9d148', '#fbf8d0', '#f08a4c', '#58b868'],
      ['#ff9a76', '#fff2d8', '#6f5f98', '#ffd04d'],
      ['#6fc8b0', '#f0fce0', '#ffc14d', '#f080a0'],
    ],
    crest: [undefined, 'sprout', 'tuft'],
    tail: ['sting', 'leaf'],
    back: ['thorns', 'leaves'],
    markings: ['bands', 'spots'],
    mane: ['ruff'],
    horns: ['feelers', 'curls'],
    holds: ['berry', 'honey'],
  },
  Dragon: {
    species: ['dragon', 'dragon', 'snake'],
    colours: [
      ['#a5a0ff', '#fff2d8', '#ff9fb8', '#ffc94d'],
      ['#58b8d0', '#fff6d8', '#ffb86b', '#b890f5'],
      ['#e8708c', '#ffecc8', '#ffc86b', '#6fd8c0'],
    ],
    crest: ['thorns', 'gem', 'fin'],
    tail: ['spiked', 'crystal'],
    back: ['thorns', 'sail'],
    markings: ['scales'],
    mane: ['frill'],
    wings: ['leathery'],
    horns: ['swept', 'antlers'],
    holds: ['orb'],
  },
  Electric: {
    species: ['beast', 'critter', 'machine', 'bird', 'fluff', 'lizard'],
    colours: [
      ['#6f88d8', '#f4f8ff', '#ffd84d', '#ffd83d'],
      ['#f4f0e4', '#ffffff', '#58b8e8', '#ffd02e'],
      ['#58c0c0', '#f4fff8', '#3f5f98', '#ffdc3d'],
    ],
    crest: ['bolt', 'bolts'],
    tail: ['plug', 'lamp', 'sparks'],
    back: ['bolts'],
    markings: ['zigzag', 'stripes'],
    mane: ['sparks'],
    wings: ['storm'],
    holds: ['bolt'],
  },
  Fighting: {
    species: ['fighter'],
    colours: [
      ['#f0917a', '#fff0dc', '#8f4c50', '#4f98e0'],
      ['#c8a078', '#fff4e0', '#6f5048', '#e8504f'],
      ['#8f9cc0', '#f4f4ff', '#505880', '#ff7f4d'],
    ],
    crest: ['headband'],
    tail: ['ringed', 'tassel'],
    back: ['stones'],
    markings: ['stripes'],
    mane: ['beads', 'bandana'],
    holds: ['mallet'],
  },
  Fire: {
    species: ['beast', 'lizard', 'grazer', 'bird', 'critter', 'stone'],
    colours: [
      ['#d8566c', '#ffe8c0', '#8f4048', '#ffa030'],
      ['#78688c', '#ffd9a0', '#ff9a4d', '#ff8630'],
      ['#ffe0b8', '#fffaf0', '#e86848', '#ff8030'],
    ],
    crest: ['flame', 'blaze'],
    tail: ['fire', 'ember'],
    back: ['flames'],
    markings: ['embers'],
    mane: ['fire'],
    wings: ['flame'],
    ears: ['flame'],
    holds: ['flame'],
  },
  Fairy: {
    species: ['sprite', 'critter', 'fluff', 'grazer', 'beast'],
    colours: [
      ['#ffb3dc', '#fff6fa', '#b890f0', '#8fe0f0'],
      ['#fff0f4', '#ffffff', '#ff9ac8', '#c8a0ff'],
      ['#c8f0e0', '#ffffff', '#ffa0c8', '#ffb8e0'],
    ],
    crest: ['star', 'garland', 'flower'],
    tail: ['star', 'puff'],
    back: ['clouds'],
    markings: ['stars'],
    mane: ['petals'],
    wings: ['fairy'],
    holds: ['wand'],
  },
  Ghost: {
    species: ['ghost', 'ghost', 'ghost', 'sprite', 'sage'],
    colours: [
      ['#b8a6dd', '#f0e8ff', '#6854a8', '#7fe8d8'],
      ['#f0f0fa', '#ffffff', '#8870c8', '#a890ff'],
      ['#8478b8', '#d8d0f5', '#50488c', '#80d8ff'],
    ],
    crest: ['flame', 'wizard', 'blaze'],
    tail: ['smoke', 'ember'],
    back: ['flames'],
    markings: ['stars'],
    mane: ['bib'],
    wings: ['leathery'],
    holds: ['lantern'],
  },
  Grass: {
    species: ['plant', 'plant', 'beast', 'lizard', 'grazer', 'critter'],
    colours: [
      ['#a8dc78', '#fbfcd8', '#ff9ab0', '#48b068'],
      ['#d8a870', '#fff4d8', '#ffd04d', '#58b858'],
      ['#f4f0c0', '#ffffff', '#f58a6b', '#60c060'],
    ],
    crest: ['sprout', 'leaves', 'flower'],
    tail: ['leaf', 'vine'],
    back: ['leaves', 'blooms'],
    markings: ['dapples'],
    mane: ['leaves'],
    wings: ['leaf'],
    ears: ['leaf'],
    holds: ['clover', 'flower'],
  },
  Ground: {
    species: ['digger', 'tortoise', 'grazer', 'critter', 'lizard'],
    colours: [
      ['#e5bb72', '#fff4d8', '#a8704c', '#6fb8a0'],
      ['#b88868', '#f8e4c4', '#e0a858', '#e88850'],
      ['#d89870', '#fff0d8', '#8f6858', '#e8c060'],
    ],
    crest: ['helmet', 'pot', 'stones'],
    tail: ['club'],
    back: ['stones', 'armour'],
    markings: ['saddle', 'stripes'],
    mane: ['bandana'],
    holds: ['spade', 'mallet'],
  },
  Ice: {
    species: ['beast', 'fluff', 'bird', 'swimmer', 'critter', 'grazer'],
    colours: [
      ['#f0f8ff', '#ffffff', '#98b8f0', '#80dcf0'],
      ['#a3e0ef', '#ffffff', '#7f9ce0', '#d0f4ff'],
      ['#a8b8f0', '#f8faff', '#7080d0', '#a8f0f5'],
    ],
    crest: ['crystals'],
    tail: ['crystal'],
    back: ['crystals'],
    markings: ['dapples', 'stars'],
    mane: ['icicles'],
    wings: ['frost'],
    holds: ['crystal'],
  },
  Normal: {
    species: ['beast', 'critter', 'bird', 'grazer', 'fluff'],
    colours: [
      ['#ddc4a0', '#fffaf0', '#b08060', '#58a8d8'],
      ['#b8b4c8', '#fffaf4', '#f0a0a8', '#f09850'],
      ['#e8a068', '#fff4e0', '#a86048', '#58b890'],
    ],
    crest: ['tuft', 'quill', 'strawHat'],
    tail: ['brush', 'cat', 'ringed', 'puff'],
    markings: ['spots', 'stripes', 'saddle'],
    mane: ['scarf', 'bell', 'bib'],
    wings: ['feathered'],
    holds: ['acorn', 'berry'],
  },
  Poison: {
    species: ['goo', 'snake', 'frog', 'lizard', 'sprite'],
    colours: [
      ['#c088e0', '#f8ecff', '#7850a8', '#b0e850'],
      ['#a8d858', '#f8fcd0', '#a860c8', '#d080f0'],
      ['#68b0a0', '#e8f8d8', '#9058b8', '#e080e8'],
    ],
    crest: ['bubbles', 'toadstool', 'cap'],
    tail: ['barb', 'bubbles'],
    back: ['toadstools', 'bubbles'],
    markings: ['spots', 'diamonds'],
    mane: ['frill'],
    wings: ['leathery'],
    holds: ['flask'],
  },
  Psychic: {
    species: ['sage', 'sage', 'beast', 'sprite'],
    colours: [
      ['#ff9fbc', '#fff4f6', '#7860c0', '#70dce8'],
      ['#b8a0e8', '#fdf4ff', '#e870a8', '#ffd060'],
      ['#6860b0', '#e0d8ff', '#ff90c0', '#80e8f0'],
    ],
    crest: ['crescent', 'gem', 'halo'],
    tail: ['star', 'spiral'],
    back: ['clouds'],
    markings: ['stars'],
    mane: ['beads'],
    wings: ['fairy'],
    holds: ['orb', 'staff'],
  },
  Rock: {
    species: ['stone', 'stone', 'tortoise', 'lizard'],
    colours: [
      ['#c0b19f', '#f8f0e0', '#948474', '#70d8c0'],
      ['#98a0b4', '#e8ecf4', '#747c94', '#ffb050'],
      ['#c89878', '#f8e8d0', '#98705c', '#b890f5'],
    ],
    crest: ['stones', 'crystals'],
    tail: ['club', 'crystal'],
    back: ['stones', 'crystals'],
    markings: ['diamonds'],
    holds: ['mallet', 'crystal'],
  },
  Water: {
    species: ['seaLife', 'seaLife', 'swimmer', 'frog', 'snake', 'tortoise'],
    colours: [
      ['#74bdfb', '#f4fcff', '#ff9a88', '#58dcd8'],
      ['#60ccbc', '#fff8e0', '#4f88d8', '#78c8ff'],
      ['#ffb8a0', '#fff8f0', '#5898e0', '#58c0f5'],
    ],
    crest: ['fountain', 'wave', 'fin', 'coral'],
    tail: ['fin', 'fluke'],
    back: ['sail', 'corals'],
    markings: ['dapples', 'scales'],
    mane: ['beads', 'frill'],
    wings: ['fin'],
    ears: ['fin'],
    holds: ['trident'],
  },
}

/** A type that the kit has never heard of wears its badge's colour, and ornaments of no element. */
function unknownLook(type: string): TypeLook {
  const badge = typeColour(type)
  const { hue } = measure(badge)
  const pale = colourOf(0.97, 0.025, hue)
  // Dark yellows are mud, so the deep colour is borrowed from a neighbouring hue.
  const isYellowish = hue > 60 && hue < 130
  const deep = colourOf(0.64, 0.12, isYellowish ? 40 : hue)
  return {
    species: ['beast', 'critter', 'lizard', 'bird', 'fluff', 'sage', 'grazer', 'sprite', 'swimmer'],
    colours: [
      [badge, pale, deep, colourOf(0.8, 0.14, hue + 150)],
      [colourOf(0.88, 0.07, hue), pale, deep, colourOf(0.8, 0.14, hue - 130)],
      [
        colourOf(0.74, 0.12, hue),
        pale,
        colourOf(0.88, 0.09, hue + 40),
        colourOf(0.82, 0.13, hue + 180),
      ],
    ],
    crest: ['gem', 'star', 'plumes', 'curl', 'mohawk', 'spire'],
    tail: ['brush', 'spiral', 'tassel', 'ringed'],
    back: ['thorns', 'quills'],
    markings: ['spots', 'stripes', 'diamonds', 'stars'],
    mane: ['ruff', 'scarf', 'beads', 'bib'],
    holds: ['orb', 'staff', 'lantern'],
  }
}

export function lookOf(type: string): TypeLook {
  return isStandardType(type) ? LOOKS[type] : unknownLook(type)
}

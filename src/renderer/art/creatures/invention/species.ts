import type { Design } from '../design'

/** For each field of a design, what to choose from. */
export type Choices = { readonly [Field in keyof Design]?: readonly Design[Field][] }

/** A kind of animal before it has a type: plans and parts that suit each other. */
export interface Species extends Choices {
  readonly plan: readonly Design['plan'][]
}

const FURRY = {
  head: ['cat', 'fox', 'dog', 'bear', 'mouse'],
  ears: ['pointed', 'tall', 'tufted', 'round', 'floppy', 'lop', 'side'],
  paws: ['plain', 'socks', 'boots'],
  mask: [undefined, undefined, 'blaze', 'brows', 'tabby', 'patch'],
} as const satisfies Choices

const SCALY = {
  head: ['lizard', 'dragon', 'turtle', 'lizard'],
  horns: [undefined, undefined, 'nubs', 'swept'],
  paws: ['plain', 'claws'],
  mask: [undefined, 'freckles', 'cap'],
  mouth: ['grin', 'smirk', 'smile', 'fangs'],
} as const satisfies Choices

/** A body that is all face has no room for bold markings. */
const FACE_ONLY = {
  markings: [undefined, 'dapples'],
  mouth: ['grin', 'smile', 'cat', 'fangs', 'tongue', 'smirk'],
} as const satisfies Choices

export const SPECIES = {
  beast: { plan: ['prowler', 'sitter', 'pouncer'], ...FURRY },
  critter: {
    plan: ['toddler', 'toddler', 'lounger'],
    ...FURRY,
    ears: [...FURRY.ears, 'saucer', 'long'],
  },
  grazer: {
    plan: ['trotter', 'plodder'],
    head: ['horse', 'ox', 'boar', 'tapir'],
    ears: ['side', 'pointed', 'round'],
    horns: [undefined, undefined, 'nubs', 'bull'],
    paws: ['hooves'],
  },
  lizard: {
    plan: ['saurian', 'saurian', 'plodder', 'prowler'],
    tail: ['thick', 'spiked'],
    ...SCALY,
  },
  dragon: { plan: ['saurian', 'wyrm', 'sitter'], ...SCALY, wings: ['leathery'] },
  snake: { plan: ['serpent', 'wyrm'], tail: ['wisp', 'rattle'], ...SCALY },
  tortoise: { plan: ['tortoise'], head: ['turtle', 'rhino', 'lizard'], paws: ['claws'] },
  bird: {
    plan: ['percher', 'percher', 'strider', 'soarer'],
    head: ['songbird', 'eagle', 'duck', 'owl', 'heron'],
    wings: ['feathered'],
    tail: ['feathers', 'plumes', 'streamers'],
  },
  insect: {
    plan: ['grub', 'beetle', 'mantis', 'crawler'],
    head: ['bug'],
    horns: ['feelers', 'curls', 'fronds'],
    ...FACE_ONLY,
  },
  flier: {
    plan: ['moth', 'moth', 'hornet'],
    head: ['bug'],
    horns: ['feelers', 'curls', 'fronds'],
    wings: ['butterfly', 'moth', 'glass'],
    ...FACE_ONLY,
  },
  sprite: { plan: ['flutterer'], ...FURRY, wings: ['fairy', 'leathery', 'butterfly'] },
  fighter: {
    plan: ['brawler', 'brawler', 'kicker', 'ape'],
    ...FURRY,
    paws: ['socks', 'boots', 'gloves'],
  },
  sage: { plan: ['mystic'], ...FURRY, head: ['owl', 'cat', 'fox', 'tapir'] },
  swimmer: { plan: ['paddler'], head: ['seal', 'turtle', 'duck', 'dog'], tail: ['fluke', 'fin'] },
  seaLife: {
    plan: ['fish', 'fish', 'jelly', 'crab', 'starfish', 'nautilus', 'clam'],
    ...FACE_ONLY,
  },
  frog: { plan: ['frog'], head: ['frog'] },
  plant: { plan: ['root', 'stalk', 'shrub', 'pitcher'], ...FACE_ONLY },
  fluff: {
    plan: ['dumpling', 'woolball', 'furball'],
    ears: FURRY.ears,
    paws: FURRY.paws,
    ...FACE_ONLY,
  },
  goo: { plan: ['ooze', 'cauldron', 'pudding'], ...FACE_ONLY },
  ghost: { plan: ['spook'], ears: [undefined, 'pointed', 'bat', 'floppy'], ...FACE_ONLY },
  stone: { plan: ['boulder', 'boulder', 'volcano', 'crawler', 'nautilus'], ...FACE_ONLY },
  digger: { plan: ['burrower'], ...FURRY, paws: ['claws'] },
  machine: { plan: ['gadget', 'nimbus'], horns: [undefined, 'lamps'], ...FACE_ONLY },
} as const satisfies Record<string, Species>

import { ACTIONS } from '../moves'
import { twist, type Test } from './clauses'
import { afterAFaint, facing, fromRound, isGuarding, isHitting, using } from './conditions'

// The Gauntlet's twists, for either side. Stored runs replay with these numbers, so once they are
// released, a change to one must raise CODE_RULES.

const hitsWithATrick: Test = ({ own }) => own.kind === 'trick' && isHitting(own)

const guard = {
  'flint-shield': twist({ sparks: 3 }, ({ sparks }) => [
    { on: 'move', when: ({ own }) => isGuarding(own), to: 'own', sparks },
  ]),
  'burr-coat': twist({ amount: 2 }, ({ amount }) => [
    {
      on: 'foe-move',
      when: ({ own, foe }) => isGuarding(own) && isHitting(foe),
      to: 'foe',
      hurts: amount,
    },
  ]),
  'coiled-spring': twist({}, () => [
    { on: 'move', when: ({ own }) => isGuarding(own), to: 'own', gives: 'poise' },
  ]),
  'moss-pillow': twist({ amount: 2 }, ({ amount }) => [
    { on: 'move', when: ({ own }) => isGuarding(own), to: 'own', heals: amount },
  ]),
  'evening-bell': twist({ round: 11, amount: 2 }, ({ round, amount }) => [
    { on: 'round-end', when: fromRound(round), to: 'foe', hurts: amount },
  ]),
}

const burn = {
  tinderbox: twist({}, () => [
    { on: 'move', when: hitsWithATrick, to: 'foe', gives: 'burn' },
    { on: 'move', when: hitsWithATrick, to: 'own', sparks: -1 },
  ]),
  'hot-pepper': twist({}, () => [
    {
      on: 'foe-move',
      when: ({ own, foe }) => foe.kind === 'signature' && isGuarding(own),
      to: 'foe',
      gives: 'burn',
    },
  ]),
  wildfire: twist({}, () => [
    {
      on: 'foe-enter',
      when: ({ own, foe: { left } }) =>
        left !== null && (left.wasBurning || (left.fainted && own.kind === 'signature')),
      to: 'foe',
      gives: 'burn',
    },
  ]),
  bellows: twist({ more: 4 }, ({ more }) => [
    {
      on: 'move',
      when: ({ own }) => own.kind === 'strike' && own.lastMove === 'guard',
      to: 'foe',
      gives: 'burn',
    },
    { on: 'deal', when: ({ foe }) => foe.statuses.burn > 0, adds: more },
  ]),
  'toasting-fork': twist({ amount: 3 }, ({ amount }) => [
    { on: 'round-end', when: ({ foe }) => foe.statuses.burn > 0, to: 'own', heals: amount },
  ]),
}

const spark = {
  'penny-whistle': twist({ costs: 2, less: 1 }, ({ costs, less }) => [
    { on: 'deal', when: using('signature'), adds: -less },
    { on: 'rule', of: 'signature', sets: { costs } },
  ]),
  'firefly-jar': twist({ sparks: 3, more: 3 }, ({ sparks, more }) => [
    { on: 'deal', when: ({ own }) => own.sparks >= sparks, adds: more },
  ]),
  'lightning-rod': twist({ sparks: 1, less: 3 }, ({ sparks, less }) => [
    { on: 'take', when: facing('signature'), adds: -less },
    { on: 'foe-move', when: facing('signature'), to: 'own', sparks },
  ]),
  'early-bird': twist({ less: 5 }, ({ less }) => [
    { on: 'deal', when: using('signature'), adds: -less },
    {
      on: 'rule',
      of: 'signature',
      sets: { order: (ACTIONS.pounce.order + ACTIONS.strike.order) / 2 },
    },
  ]),
  'skipping-stone': twist({ amount: 2 }, ({ amount }) => [
    { on: 'move', when: using('signature'), to: 'foe', waiting: true, hurts: amount },
  ]),
}

const swap = {
  'dust-cloud': twist({ amount: 2 }, ({ amount }) => [
    { on: 'move', when: using('swap'), to: 'foe', hurts: amount },
  ]),
  'splash-boots': twist({}, () => [
    { on: 'move', when: using('swap'), to: 'foe', gives: 'soak' },
    { on: 'move', when: using('swap'), to: 'own', sparks: -1 },
  ]),
  whetstone: twist({ more: 6 }, ({ more }) => [
    { on: 'deal', when: ({ own }) => own.statuses.poise > 0, adds: more },
  ]),
  'picnic-basket': twist({ amount: 3 }, ({ amount }) => [
    { on: 'move', when: using('strike'), to: 'own', waiting: true, heals: amount },
  ]),
  'banana-skin': twist({ amount: 2 }, ({ amount }) => [
    { on: 'foe-enter', to: 'foe', hurts: amount },
  ]),
}

const trick = {
  'magic-hat': twist({}, () => [
    { on: 'move', when: using('signature'), to: 'own', restoresTrick: true },
    { on: 'enter', to: 'own', restoresTrick: true },
  ]),
  'magpie-feather': twist({ sparks: 1 }, ({ sparks }) => [
    { on: 'move', when: using('trick'), to: 'foe', sparks: -sparks },
    { on: 'move', when: using('trick'), to: 'own', sparks },
  ]),
  'empty-pockets': twist({ more: 3 }, ({ more }) => [
    {
      on: 'deal',
      when: ({ own }) => own.fighter.trickUsed && own.kind !== 'trick',
      adds: more,
    },
  ]),
  tripwire: twist({ amount: 1 }, ({ amount }) => [
    {
      on: 'move',
      when: ({ own }) => own.kind === 'trick' || own.kind === 'signature',
      to: 'foe',
      hurts: amount,
      gives: 'snare',
    },
  ]),
  'spider-silk': twist({ more: 4 }, ({ more }) => [
    { on: 'move', when: using('swap'), to: 'foe', gives: 'snare' },
    { on: 'deal', when: ({ foe }) => foe.statuses.snare + foe.statuses.soak > 0, adds: more },
  ]),
}

const heart = {
  'nettle-tea': twist({ amount: 4 }, ({ amount }) => [{ on: 'heal', to: 'foe', hurts: amount }]),
  'honey-pot': twist({ amount: 3 }, ({ amount }) => [
    { on: 'foe-faint', to: 'own', heals: amount },
  ]),
  'last-straw': twist({ more: 2 }, ({ more }) => [
    { on: 'deal', when: ({ own }) => 2 * own.fighter.health <= own.fighter.maxHealth, adds: more },
  ]),
  'tin-drum': twist({ sparks: 1 }, ({ sparks }) => [
    { on: 'enter', when: afterAFaint, to: 'own', gives: 'poise', sparks },
  ]),
  slingshot: twist({ more: 2 }, ({ more }) => [
    {
      on: 'deal',
      adds: more,
      per: ({ own, foe }) => Math.max(0, foe.fighter.card.rank - own.fighter.card.rank),
    },
  ]),
}

export const CHARMS = { ...guard, ...burn, ...spark, ...swap, ...trick, ...heart }
export type CharmId = keyof typeof CHARMS
export const CHARM_IDS = Object.keys(CHARMS) as CharmId[]

export const isCharm = (id: string): id is CharmId => id in CHARMS

/** Charms of a family feed one another. */
const CHARM_FAMILIES = { guard, burn, spark, swap, trick, heart }
export type CharmFamily = keyof typeof CHARM_FAMILIES

export function familyOf(id: CharmId): CharmFamily {
  const families = Object.keys(CHARM_FAMILIES) as CharmFamily[]
  return families.find((family) => id in CHARM_FAMILIES[family]) ?? 'heart'
}

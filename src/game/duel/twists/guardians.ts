import { edgeOf } from '../cards'
import { NUMBERS } from '../moves'
import { twist, type Party } from './clauses'
import { facing, fromRound, isGuarding } from './conditions'

const TIDE_ROUNDS = 2
const ECHO_ROUNDS = 2

/** Which stretch of so many rounds a round is in, from 0, and how many of its rounds are left. */
function spellOf(round: number, length: number): { index: number; left: number } {
  return { index: Math.floor((round - 1) / length), left: length - ((round - 1) % length) }
}

/** `left` counts this round. */
export function tideAt(round: number): { isLow: boolean; left: number } {
  const { index, left } = spellOf(round, TIDE_ROUNDS)
  return { isLow: index % 2 === 1, left }
}

const matchupOf = (attacker: Party, target: Party): number =>
  edgeOf(attacker.fighter.card, target.fighter.card) * (attacker.rule?.matchupTimes ?? 1)

/** In the order in which `echoes` takes them up. */
const ECHOED = {
  'wind-up': twist({ more: 12, open: 5 }, ({ more, open }) => [
    {
      on: 'deal',
      when: ({ own, foe }) => own.kind === 'signature' && !isGuarding(foe),
      adds: more,
    },
    { on: 'take', when: ({ own }) => own.lastMove === 'signature', adds: open },
  ]),
  tide: twist({ rounds: TIDE_ROUNDS, less: 4, more: 10 }, ({ less, more }) => [
    { on: 'take', when: ({ round }) => !tideAt(round).isLow, adds: -less },
    {
      on: 'take',
      when: ({ round, foe }) => tideAt(round).isLow && foe.kind === 'signature',
      adds: more,
    },
  ]),
  'stone-hide': twist({ under: 12, less: 4 }, ({ under, less }) => [
    { on: 'take', when: ({ damage }) => damage < under, adds: -less },
  ]),
  'hot-ground': twist({ safe: 2, amount: 7 }, ({ safe, amount }) => [
    { on: 'round-end', when: ({ foe }) => foe.stay >= safe, to: 'foe', hurts: amount },
  ]),
  mire: twist({ less: 6, more: 4 }, ({ less, more }) => [
    { on: 'take', when: ({ foe }) => foe.kind === foe.lastMove, adds: -less },
    { on: 'take', when: facing('trick'), adds: more },
  ]),
  'thin-air': twist({ round: 10, amount: 3 }, ({ round, amount }) => [
    { on: 'take', adds: NUMBERS.matchup, per: ({ own, foe }) => matchupOf(foe, own) },
    { on: 'round-end', when: fromRound(round), to: 'foe', hurts: amount },
  ]),
}

export const GUARDIAN_TWISTS = { ...ECHOED, echoes: twist({ rounds: ECHO_ROUNDS }, () => []) }

type Echo = keyof typeof ECHOED
export const ECHOES = Object.keys(ECHOED) as Echo[]

/** The rule that `echoes` has in a round. `left` counts this round. */
export function echoAt(round: number): { echo: Echo; left: number } {
  const { index, left } = spellOf(round, ECHO_ROUNDS)
  return { echo: ECHOES[index % ECHOES.length] ?? 'wind-up', left }
}

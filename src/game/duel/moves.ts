export const SIGNATURES = ['burn', 'drain', 'soak', 'jolt', 'quake', 'pierce', 'slam'] as const
export type Signature = (typeof SIGNATURES)[number]

export const TRICKS = ['pounce', 'rally', 'mend', 'relay', 'snare', 'thorns'] as const
export type Trick = (typeof TRICKS)[number]

export const MOVE_KINDS = ['strike', 'signature', 'trick', 'guard', 'swap'] as const
export type MoveKind = (typeof MOVE_KINDS)[number]

/** One for each slot of a team. */
const SWAPS = ['swap0', 'swap1', 'swap2'] as const

/** What a player chooses, and what a duel stores. */
export const MOVES = ['strike', 'signature', 'trick', 'guard', ...SWAPS] as const
export type Move = (typeof MOVES)[number]

/** What a move is for the monster that makes it: one's `trick` is `mend`, another's `snare`. */
export type Action = 'strike' | 'guard' | 'swap' | Signature | Trick

/** Each belongs to the active monster, and ends when it leaves or faints. */
export const STATUSES = ['burn', 'soak', 'snare', 'rally', 'poise'] as const
export type Status = (typeof STATUSES)[number]

export const NUMBERS = {
  startingSparks: 2,
  mostSparks: 5,
  /** Added to a hit by a strong type, or taken from a hit on one. */
  matchup: 3,
  /** A guarded hit is divided by this, and rounded down. */
  guardDivisor: 3,
  burnDamage: 3,
  burnRounds: 3,
  /** Taken from the next hit. */
  soak: 4,
  /** Added to every hit. */
  rally: 4,
  /** Added to the next hit. */
  poise: 4,
  duskRound: 16,
  duskDamage: 3,
} as const

export interface ActionRule {
  /** Lower goes first. */
  readonly order: number
  /** In sparks. */
  readonly costs: number
  readonly earns: number
  /** Added to the monster's power. Null for an action that does not hit. */
  readonly damage: number | null
  readonly matchupTimes: number
  readonly guards: boolean
  /** Added to the monster's power, and returned to an attacker. */
  readonly thorns: number | null
  /** Ignores guard and thorns. */
  readonly pierces: boolean
  /** Cancels the opponent's signature. */
  readonly interrupts: boolean
  readonly heals: number
  readonly cures: Status | null
  /** To the monster that acts, or to the newcomer of a swap. */
  readonly grants: Status | null
  readonly inflicts: Status | null
  /** Sparks that the opponent loses. */
  readonly jolts: number
  /** Damage to each waiting opponent. */
  readonly quakes: number
  /** The next member steps in afterwards. */
  readonly relays: boolean
}

const action = (rule: Partial<ActionRule>): ActionRule => ({
  order: 3,
  costs: 0,
  earns: 0,
  damage: null,
  matchupTimes: 1,
  guards: false,
  thorns: null,
  pierces: false,
  interrupts: false,
  heals: 0,
  cures: null,
  grants: null,
  inflicts: null,
  jolts: 0,
  quakes: 0,
  relays: false,
  ...rule,
})

const signature = (rule: Partial<ActionRule>): ActionRule =>
  action({ order: 4, costs: 3, damage: 6, matchupTimes: 2, ...rule })

export const ACTIONS: Readonly<Record<Action, ActionRule>> = {
  swap: action({ order: 0, earns: 3, grants: 'poise' }),
  guard: action({ order: 1, guards: true }),
  strike: action({ damage: 0, earns: 1 }),

  thorns: action({ order: 1, guards: true, thorns: -2 }),
  pounce: action({ order: 2, damage: -3, interrupts: true }),
  rally: action({ damage: 0, grants: 'rally' }),
  mend: action({ heals: 14, cures: 'burn' }),
  relay: action({ damage: 3, relays: true }),
  snare: action({ damage: 4, inflicts: 'snare' }),

  burn: signature({ inflicts: 'burn' }),
  drain: signature({ heals: 3 }),
  soak: signature({ inflicts: 'soak' }),
  jolt: signature({ jolts: 1 }),
  quake: signature({ damage: 5, quakes: 4 }),
  pierce: signature({ pierces: true }),
  slam: signature({ damage: 11 }),
}

/** The slot that a swap brings in, or null for any other move. */
export function swapSlot(move: Move): number | null {
  return move === 'swap0' ? 0 : move === 'swap1' ? 1 : move === 'swap2' ? 2 : null
}

export function kindOf(move: Move): MoveKind {
  return move === 'swap0' || move === 'swap1' || move === 'swap2' ? 'swap' : move
}

export function kindOfAction(action: Action): MoveKind {
  if (action === 'strike' || action === 'guard' || action === 'swap') return action
  return ACTIONS[action].costs > 0 ? 'signature' : 'trick'
}

import type { Card } from '../duel/cards'
import type { Duel } from '../duel/duel'
import type { Signature, Trick } from '../duel/moves'
import type { Level } from '../duel/players'
import type { Outcome } from '../duel/position'
import type { Team } from '../duel/team'
import type { CharmId } from '../duel/twists/charms'
import type { TwistId } from '../duel/twists/twists'
import type { Ending, EventId, Hardship, Region } from './ids'

/** With the roster and the player's choices, it decides a whole run. */
export interface Setup {
  /** From 0 to 2³² − 1. */
  readonly seed: number
  readonly tier: number
}

export interface Opponent {
  /** Each card has the health with which it will fight. */
  readonly team: Team
  readonly level: Level
  readonly twists: readonly TwistId[]
}

/** What a win earns. */
export interface Prize {
  readonly acorns: number
  /** How many times the player chooses between a recruit and a charm. */
  readonly picks: number
  /** Never one that the player holds, so taking a charm can change what later stops offer. */
  readonly charms: readonly CharmId[]
}

export type StopView = {
  /** From 0, at the top, to 2. No two stops of a leg share one. */
  readonly lane: number
  /** The lanes of the next leg to which it leads. */
  readonly next: readonly number[]
  /** `open` can be chosen now. `missed` is behind the player, or can no longer be reached. */
  readonly status: 'visited' | 'here' | 'open' | 'ahead' | 'missed'
} & (
  | { readonly kind: 'duel' | 'champion'; readonly opponent: Opponent; readonly prize: Prize }
  | { readonly kind: 'guardian'; readonly opponent: Opponent }
  | { readonly kind: 'camp' | 'pedlar' | 'tutor' }
  | { readonly kind: 'event'; readonly event: EventId }
)

/** One exact result of an offer. A `member` is a place in the run's team. */
export type Effect =
  | { readonly type: 'lives' | 'acorns'; readonly by: number }
  | { readonly type: 'gain-charm' | 'lose-charm'; readonly charm: CharmId }
  /** The newcomer takes the place of a member, unless there is room. */
  | { readonly type: 'join'; readonly card: Card; readonly replaces: number | null }
  /** Null is every member. Either number may be 0 or less. */
  | {
      readonly type: 'grow'
      readonly member: number | null
      readonly health: number
      readonly power: number
    }
  | { readonly type: 'trick'; readonly member: number; readonly trick: Trick }
  | { readonly type: 'signature'; readonly member: number; readonly signature: Signature }

/** What the player does by taking an offer. Offers that differ only in their monster share one. */
export type Deed =
  // The draft, and after a win
  | 'recruit'
  | 'charm'
  // The camp
  | 'rest'
  | 'train'
  // The pedlar
  | 'buy-charm'
  | 'buy-life'
  | 'buy-tonic'
  // The tutor
  | 'learn'
  // Two for each event, in the order of `EVENT_IDS`
  | 'wish'
  | 'fish'
  | 'cross'
  | 'go-round'
  | 'adopt'
  | 'picnic'
  | 'trade'
  | 'sell'
  | 'bathe'
  | 'bottle'
  | 'sharpen'
  | 'polish'
  | 'feast'
  | 'gather'
  | 'touch'
  | 'shelter'
  // With no effects: after a win, and at the camp, the pedlar and the tutor
  | 'leave'

export interface Offer {
  readonly deed: Deed
  /** Costs come first. */
  readonly effects: readonly Effect[]
}

export type OfferRefusal = 'needs-acorns' | 'last-life' | 'lives-full'

export interface OfferView extends Offer {
  readonly refusal: OfferRefusal | null
}

/** Each names the action that it waits for. */
export type PhaseView =
  /** `take`: three monsters, and then a charm. `pick` counts from 1. */
  | {
      readonly type: 'draft'
      readonly pick: number
      readonly picks: number
      readonly offers: readonly OfferView[]
    }
  /** `go` */
  | { readonly type: 'map' }
  /** `fight` */
  | { readonly type: 'line-up'; readonly opponent: Opponent }
  /** `move` or `concede`. With an outcome, which has already been counted, `continue`. */
  | { readonly type: 'duel'; readonly duel: Duel; readonly outcome: Outcome | null }
  /** `take`. The prize's acorns are already in the purse. */
  | {
      readonly type: 'reward'
      readonly acorns: number
      readonly picksLeft: number
      readonly offers: readonly OfferView[]
    }
  /** `take`. Only the pedlar stays for more than one offer. */
  | { readonly type: 'camp' | 'pedlar' | 'tutor'; readonly offers: readonly OfferView[] }
  | { readonly type: 'event'; readonly event: EventId; readonly offers: readonly OfferView[] }
  | { readonly type: 'over' }

/** In points. */
export interface Score {
  /** For each duel won, and more for a champion or the guardian. */
  readonly wins: number
  /** For the health that was left at each win. */
  readonly health: number
  /** For the lives that were left at a clear. */
  readonly lives: number
  /** For the acorns that were never spent. */
  readonly acorns: number
  /** A tenth more for each tier above the first. */
  readonly tier: number
  readonly total: number
}

export interface FoughtDuel {
  readonly leg: number
  readonly kind: 'duel' | 'champion' | 'guardian'
  /** One that was conceded stops short. */
  readonly duel: Duel
  readonly result: 'won' | 'lost' | 'drawn' | 'conceded'
}

export interface RunView extends Setup {
  readonly hardships: readonly Hardship[]
  /** Whose guardian waits at the end. */
  readonly region: Region
  /** Fourteen, of up to three stops each. The last is the guardian alone. */
  readonly legs: readonly (readonly StopView[])[]
  /** The lane that was taken in each leg so far. */
  readonly path: readonly number[]
  readonly lives: number
  readonly mostLives: number
  readonly acorns: number
  /** In the order of the last line-up. A small roster repeats species. */
  readonly team: Team
  readonly charms: readonly CharmId[]
  readonly phase: PhaseView
  readonly duels: readonly FoughtDuel[]
  readonly score: Score
  /** It is set by the last move of the last duel, while that duel is still shown. */
  readonly ending: Ending | null
}

/** A finished run, replayed from its choices. */
export interface ReplayedRun {
  readonly run: RunView
  readonly code: string
  readonly seedCode: string
}

/** A finished run as the history lists it. */
export interface RunSummary extends Setup {
  /** Counts the trainer's runs, from 1. */
  readonly number: number
  /** YYYY-MM-DD. */
  readonly endedOn: string
  /** The date whose seed it is, if it is a daily seed. */
  readonly daily: string | null
  readonly firstTry: boolean
  readonly ending: Ending
  readonly score: number
  readonly wins: number
  /** Names in the trainer's roster. */
  readonly team: readonly string[]
  readonly charms: readonly CharmId[]
  /** What it paid. Always 0 in Classic. */
  readonly coins: number
  /** False for a run that a later release played by other rules. */
  readonly replays: boolean
}

export interface PresentRun {
  readonly run: RunView
  readonly daily: string | null
  readonly firstTry: boolean
  readonly seedCode: string
  /** Once the run has an ending. */
  readonly finish: {
    readonly summary: RunSummary
    readonly code: string
    readonly isBest: boolean
    readonly openedTier: number | null
  } | null
}

export interface GauntletView {
  /** A finished run stays until it is closed, or another starts. */
  readonly present: PresentRun | null
  /** An unfinished run is stored that these rules can't play. Starting another replaces it. */
  readonly hasUnplayableRun: boolean
  /** The highest tier that may be chosen. */
  readonly openTier: number
  /** One for each tier. */
  readonly tiers: readonly { readonly best: number | null; readonly cleared: boolean }[]
  readonly daily: {
    readonly date: string
    readonly isTried: boolean
    readonly firstScore: number | null
    readonly bestScore: number | null
  }
  /** The latest first. */
  readonly history: readonly RunSummary[]
}

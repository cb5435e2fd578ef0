import type { Odds } from '../throw/throw'
import type { AdventureRefusal, Requirement, Role } from './events'
import type {
  AchievementId,
  CapsuleId,
  Counter,
  DecorationId,
  EncounterEnding,
  HabitatId,
  OutfitId,
  Place,
  SupplyId,
} from './ids'
import type { AdventureGame, Bag, BoardRequest, EssenceSource, Find, OwnedMonster } from './state'

export type IndexStatus = 'unseen' | 'seen' | 'caught'

export type SightingView = Readonly<{
  id: number
  /** While `status` is `unseen`, only for drawing the silhouette. */
  name: string
  status: IndexStatus
  gleaming: boolean
  role: Role
  /** The fresh tracks lead to this one. */
  tracked: boolean
}>

export type GuardianView = Readonly<{
  name: string
  status: 'hidden' | 'out' | 'away' | 'caught'
  /** Species caught, of the `needed` that bring it out. */
  progress: number
  needed: number
  /** Encounters until it is back, while it is `away`. */
  backIn: number
}>

export type HabitatView = Readonly<{
  id: HabitatId
  open: boolean
  species: number
  caught: number
  guardian: GuardianView | null
}>

/** Something that moves the odds. A factor multiplies a threshold, so lower is better. */
export type Modifier = Readonly<
  | { kind: 'party'; catchFactor: number; memberIds: readonly number[] }
  | { kind: 'sneak'; catchFactor: number; sneaks: number }
  | { kind: 'pity'; catchFactor: number; escapes: number }
  | { kind: 'berry'; fleeFactor: number }
>

/** One option in an encounter. */
export type Prospect = Readonly<{
  /** That the encounter then ends in a catch, as `catchChance` counts it. */
  chance: number
  /** Null when it is on offer; otherwise why it is not. */
  refusal: AdventureRefusal | null
}>

export type ThrowChoice = Prospect &
  Readonly<{
    capsule: CapsuleId
    held: number
    /** What the capsule divides the threshold by, here; null for a Star. */
    divisor: number | null
    /** Of one throw. */
    odds: Odds
    /** With a berry first. */
    berry: Prospect
    /** With a step closer first, counting the risk of that step. */
    sneak: Prospect
  }>

/** The chances against one monster, and all that goes into them. */
export type OddsView = Readonly<{
  name: string
  /** The one that the throw uses: another roster's is mapped onto the built-in range. */
  strength: number
  rarity: number
  modifiers: readonly Modifier[]
  /** It leaves when `left` reaches 0. Null for one that stays however often it breaks free. */
  patience: Readonly<{ left: number; total: number }> | null
  /** The Catch Capsule, then every other kind in the bag. */
  throws: readonly [ThrowChoice, ...ThrowChoice[]]
}>

export type AdventureEncounterView = OddsView &
  Readonly<{
    /** Null on an expedition. */
    sightingId: number | null
    habitat: HabitatId
    isNew: boolean
    gleaming: boolean
    role: Role
    /** The bag in use, which on an expedition is not the trainer's own. */
    bag: Bag
    /** The chance in 100 that the next step closer scares it off. */
    startlePercent: number
    sneaksLeft: number
  }>

type Offer<Id> = Readonly<{
  id: Id
  price: number
  /** Null once it is on sale. */
  requirement: Requirement | null
}>

export type ShopView = Readonly<{
  /** `room` counts the Catch Capsules that would make way. */
  supplies: readonly (Offer<SupplyId> & Readonly<{ held: number; room: number }>)[]
  /** What `restock` would buy; null when nothing is missing. */
  restock: Readonly<{
    items: readonly Readonly<{ supply: SupplyId; amount: number }>[]
    cost: number
  }> | null
  lure: Readonly<{
    price: number
    essencePrice: number
    arrivals: number
    monsterTypes: readonly string[]
  }>
  decorations: readonly (Offer<DecorationId> & Readonly<{ owned: boolean }>)[]
  outfits: readonly (Offer<OutfitId> & Readonly<{ owned: boolean }>)[]
}>

/** One way for a species that the trainer owns to evolve. */
export type EvolutionOption = Readonly<{
  from: string
  into: string
  cost: number
  essence: number
  isNew: boolean
}>

export type Milestone = Readonly<{ species: number; coins: number; stars: number }>

export type IndexView = Readonly<{
  total: number
  /** In the order of catching. */
  caught: readonly string[]
  /** Met, and not yet caught. */
  seen: readonly string[]
  milestones: readonly (Milestone & Readonly<{ reached: boolean }>)[]
}>

export type AchievementView = Readonly<{
  id: AchievementId
  progress: number
  needed: number
  coins: number
  earned: boolean
}>

export type ExpeditionView = Readonly<{
  /** Today, or the day on which the one under way began. */
  date: string
  status: 'ready' | 'under-way' | 'done'
  bag: Bag
  /** In the order of meeting. `ending` is null for one not met. */
  stops: readonly Readonly<{ name: string; points: number; ending: EncounterEnding | null }>[]
  score: number
}>

/** A lesson teaches one idea, and lapses if it is ignored. */
export type Lesson =
  | 'meet'
  | 'throw'
  | 'pick-up'
  | 'silhouettes'
  | 'sneak'
  | 'release'
  | 'berry'
  | 'shop'
  | 'request'
  | 'party'

export type Goal = Readonly<
  | { code: 'choose-starter' | 'refill' | 'make-room' | 'finish-expedition' }
  | { code: 'lesson'; lesson: Lesson }
  | { code: 'catch-guardian' | 'catch-finale'; habitat: HabitatId; name: string }
  | { code: 'follow-tracks' | 'await-tracked' | 'visit-habitat'; habitat: HabitatId }
  | { code: 'evolve'; from: string; into: string }
  | { code: 'wake-guardian'; habitat: HabitatId; progress: number; needed: number }
  | { code: 'await-guardian'; habitat: HabitatId; name: string; backIn: number }
  | { code: 'fill-index'; habitat: HabitatId; missing: number }
  | { code: 'earn-achievement'; achievement: AchievementId; progress: number; needed: number }
  | { code: 'try-expedition' | 'answer-requests' }
>

/** What the player may know of a game. Monsters are named, and looked up in the roster. */
export type AdventureView = Readonly<{
  rules: 'adventure'
  /** Up to three to choose from; null once one is chosen. */
  starters: readonly string[] | null
  goal: Goal
  place: Place
  /** Those that this roster has, in the order in which they open. */
  habitats: readonly HabitatView[]
  finale: GuardianView & Readonly<{ habitat: HabitatId }>
  /** Where the trainer is, oldest first. */
  sightings: readonly SightingView[]
  finds: readonly Find[]
  encounter: AdventureEncounterView | null
  /** `habitat` is named once the meter is full. */
  tracks: Readonly<{ meter: number; full: number; habitat: HabitatId | null }>
  lures: readonly Readonly<{ monsterType: string; habitat: HabitatId; arrivals: number }>[]
  coins: number
  bag: Bag
  starsWaiting: number
  shop: ShopView
  /** The leader comes first. */
  party: readonly OwnedMonster[]
  ranch: readonly OwnedMonster[]
  /** Those whom `undo-release` would bring back. */
  justReleased: readonly OwnedMonster[]
  escapes: AdventureGame['escapes']
  essence: readonly Readonly<{ source: EssenceSource; amount: number }>[]
  evolutions: readonly EvolutionOption[]
  index: IndexView
  requests: readonly BoardRequest[]
  achievements: readonly AchievementView[]
  counters: Readonly<Partial<Record<Counter, number>>>
  decorations: readonly DecorationId[]
  outfit: OutfitId
  expedition: ExpeditionView
  earlierExpedition: ExpeditionView | null
  ending: AdventureGame['ending']
}>

import type { Card, Rank } from '../duel/cards'
import type { Duel } from '../duel/duel'
import type { Choice, Intent } from '../duel/forecast'
import type { Level } from '../duel/players'
import type { Outcome, Position, Side } from '../duel/position'
import type { Odds } from '../throw/throw'
import type { Opponent } from './activities/duel/opponent'
import type { AdventureRefusal, Requirement, Role } from './events'
import type {
  AchievementId,
  CapsuleId,
  Counter,
  DecorationId,
  Difficulty,
  EncounterEnding,
  GearId,
  HabitatId,
  OutfitId,
  Place,
  SupplyId,
} from './ids'
import type { AdventureGame, Bag, BoardRequest, Find, OwnedMonster, Picks } from './state'
import type { StoryGoal, StoryView } from './story/view-types'

export type IndexStatus = 'unseen' | 'seen' | 'caught'

export type SightingView = Readonly<{
  id: number
  /** While `status` is `unseen`, only for drawing the silhouette. */
  name: string
  status: IndexStatus
  gleaming: boolean
  role: Role
  /** It is a certain catch. A guardian that is not tame offers a duel. */
  tame: boolean
  /** Catching it again would finish a research task. */
  forResearch: boolean
  /** A request asks for its species or its type. */
  forRequest: boolean
}>

export type GuardianView = Readonly<{
  name: string
  /** `out`: it waits for a duel. `beaten`: it waits to be caught. */
  status: 'hidden' | 'out' | 'beaten' | 'caught'
  /** Species caught, of the `needed` that bring it out. */
  progress: number
  needed: number
  /** It is on the map for a duel, as is one that was caught without, under format 1. */
  awaitsDuel: boolean
}>

/** A habitat's own rule, with its figures and how it stands now. A percent is of fewer misses. */
export type HabitatRule = Readonly<
  /** For each other monster of the same type in view. */
  | { id: 'company'; percent: number }
  /** Low tide helps a throw and high tide multiplies coins. It turns `every` so many encounters. */
  | {
      id: 'tide'
      percent: number
      coinsTimes: number
      every: number
      tide: 'low' | 'high'
      turnsIn: number
    }
  /** The caves are hushed unless the last encounter there had a tussle in it. */
  | { id: 'hush'; percent: number; isHushed: boolean }
  /** The leader goes to the back of the party after each encounter, and a catch gives this bond. */
  | { id: 'heat'; bond: number }
  /** A berry helps the throw too, a rare one stays for one throw fewer, and every find is a berry. */
  | { id: 'appetite'; percent: number }
  /** Each party member that is strong against it counts this much, and all share the bond. */
  | { id: 'rope'; percent: number }
>

/** What each secret waits for is in `habitats/secrets.ts`. */
export type SecretView = Readonly<{
  id: 'hollow-oak' | 'sunken-boat' | 'singing-crystal' | 'cold-forge' | 'wisp-lantern' | 'cairn'
  /** `ready`: `search-secret` would open it now. */
  status: 'shut' | 'ready' | 'found'
  progress: number
  needed: number
}>

export type HabitatView = Readonly<{
  id: HabitatId
  open: boolean
  species: number
  caught: number
  guardian: GuardianView | null
  rule: HabitatRule
  secret: SecretView
}>

/** Something that moves the odds. A factor multiplies a threshold, so lower is better. */
export type Modifier = Readonly<
  | { kind: 'party'; catchFactor: number; memberIds: readonly number[] }
  | { kind: 'tussle'; catchFactor: number; health: number; maxHealth: number }
  | { kind: 'habitat'; catchFactor: number; rule: HabitatRule['id'] }
  /** The first two make the catch certain. `calm` is what is left of format 1's sneaking. */
  | { kind: 'first-throw' | 'tame' | 'calm'; catchFactor: number }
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
    /** The most throws that `chance` counts; null where there is no end to them. */
    throwsCounted: number | null
    /** With a berry first. */
    berry: Prospect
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

/** A button of the tussle. Its `forecast` is the exact round. */
export type TussleChoice = Choice &
  Readonly<{
    /** The wild monster would faint, and flee. */
    faints: boolean
    /** For each kind in `throws`: that the meeting ends in a catch, if one throws after this round. */
    chances: Readonly<Partial<Record<CapsuleId, number>>>
  }>

export type TussleView = Readonly<{
  /** The partner has seat 0. */
  position: Position
  roundsLeft: number
  rounds: number
  /** Null while another round can be played. Otherwise there is no intent, and no choices. */
  refusal: AdventureRefusal | null
  intent: Intent | null
  choices: readonly TussleChoice[]
  /** After the best play of the rounds that are left. Null if no round leaves it standing. */
  bestChances: TussleChoice['chances'] | null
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
    /** Who stands beside the trainer. An expedition lends one. Null with an empty party. */
    partner: OwnedMonster | null
    /** The bond that a catch would give the partner. */
    bondForCatch: number
    /** Whether `lead` can still change the partner. */
    canChangePartner: boolean
    /** Null for a common or a tame monster, and without a partner. */
    tussle: TussleView | null
  }>

/** The best of the trainer's monsters of one species. */
export type Fieldable = Readonly<{
  /** Null for one that is lent to a trainer who has nobody. */
  monster: OwnedMonster | null
  /** At its own rank, with the trick that it knows. `atRank` gives it at another. */
  card: Card
  /** The highest that its bond allows. */
  topRank: Rank
}>

export type ChallengeView = Readonly<{
  opponent: Opponent
  /** Where the duel is fought. */
  place: Place
  /** The opponent's side as the next duel would begin: its team, their health and its twists. */
  foe: Side
  level: Level
  /** The sparks that the player's side begins with. */
  sparks: number
  /** What a win pays: nothing once the opponent has been beaten. */
  coins: number
  /** What a win gives each of the team. */
  bond: number
  losses: number
  /** The share of its health that those losses have cost the opponent, in 100. */
  tiredPercent: number
  /** Null while the team is being chosen. */
  duel: Duel | null
  outcome: Outcome | null
  practice: boolean
  /** Who is fielded, by slot. */
  team: readonly OwnedMonster[]
  /** Empty once the duel has begun. The party comes first. */
  pool: readonly Fieldable[]
  /** What is left of the last team fielded. */
  lastTeam: Picks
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
    arrivals: number
    /** A lured monster is this many times as likely to gleam. */
    gleamTimes: number
    monsterTypes: readonly string[]
  }>
  /** The price of teaching one monster another trick. */
  tutor: Readonly<{ price: number }>
  gear: readonly (Offer<GearId> & Readonly<{ owned: boolean }>)[]
  decorations: readonly (Offer<DecorationId> & Readonly<{ owned: boolean }>)[]
  outfits: readonly (Offer<OutfitId> & Readonly<{ owned: boolean }>)[]
}>

/** One way for a monster to evolve, which it has the bond for now. */
export type EvolutionOption = Readonly<{ id: number; from: string; into: string; isNew: boolean }>

/** What the ending remembers. */
export type Deeds = Readonly<{
  /** The monster that has shared the most; null for a trainer who has nobody. */
  partner: OwnedMonster | null
  /** The species chosen at the start. */
  starter: string | null
  /** The habitats, in the order in which they were opened. */
  route: readonly HabitatId[]
  duelsWon: number
  evolutions: number
  secrets: number
  researchTasks: number
  requests: number
  gleaming: number
}>

export type Milestone = Readonly<{ species: number; coins: number; stars: number }>

export type IndexView = Readonly<{
  total: number
  /** In the order of catching. */
  caught: readonly string[]
  /** Met, and not yet caught. */
  seen: readonly string[]
  /** `researchOf` reads one species' tasks from the index. */
  research: AdventureGame['research']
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
  /** The species that is lent to everyone that day. */
  partner: string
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
  | 'tussle'
  | 'bond'
  | 'research'
  | 'berry'
  | 'shop'
  | 'request'
  | 'party'

export type Goal = Readonly<
  | { code: 'choose-starter' | 'make-room' | 'finish-expedition' | 'finish-duel' }
  | { code: 'lesson'; lesson: Lesson }
  | {
      code: 'duel-guardian' | 'catch-guardian' | 'duel-finale' | 'catch-finale'
      habitat: HabitatId
      name: string
    }
  | StoryGoal
  | { code: 'choose-habitat' }
  | { code: 'visit-habitat' | 'find-secret'; habitat: HabitatId }
  | { code: 'evolve'; id: number; from: string; into: string }
  | { code: 'wake-guardian'; habitat: HabitatId; progress: number; needed: number }
  | { code: 'fill-index'; habitat: HabitatId; missing: number }
  | { code: 'try-expedition' | 'answer-requests' }
>

/** What the player may know of a game. Monsters are named, and looked up in the roster. */
export type AdventureView = Readonly<{
  rules: 'adventure'
  /** Up to three to choose from; null once one is chosen. */
  starters: readonly string[] | null
  goal: Goal
  place: Place
  difficulty: Difficulty
  /** Those that this roster has: the open ones in the order of opening, and then the rest. */
  habitats: readonly HabitatView[]
  /** The habitats that `open-habitat` can choose from now. */
  waysOn: readonly HabitatId[]
  finale: GuardianView & Readonly<{ habitat: HabitatId }>
  /** Where the trainer is, oldest first. */
  sightings: readonly SightingView[]
  finds: readonly Find[]
  encounter: AdventureEncounterView | null
  challenge: ChallengeView | null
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
  story: StoryView
  deeds: Deeds
  /** Until `dismiss-whats-new`, for a trainer who began under format 1. */
  whatsNew: NonNullable<AdventureGame['whatsNew']> | null
}>

/** The goal is worked out last, from the rest of the view. */
export type ViewBeforeGoal = Omit<AdventureView, 'goal'>

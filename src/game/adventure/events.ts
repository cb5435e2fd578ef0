import type { AmountRefusal } from '../classic/events'
import type { DuelRefusal } from '../duel/duel'
import type { DuelEvent } from '../duel/events'
import type { Trick } from '../duel/moves'
import type { Outcome, Position } from '../duel/position'
import type { TeamRefusal } from '../duel/team'
import type { ThrowResult } from '../throw/throw'
import type { Result, Transition } from '../lib/result'
import type { NameRefusal } from '../trainer/name'
import type { Opponent } from './activities/duel/opponent'
import type {
  AchievementId,
  CapsuleId,
  DecorationId,
  EncounterEnding,
  GearId,
  HabitatId,
  OutfitId,
  Place,
  ResearchTask,
  SupplyId,
} from './ids'
import type { AdventureGame, BoardRequest, ExpeditionResult, Find, OwnedMonster } from './state'

export type Home = 'party' | 'ranch'
export type Role = 'wild' | 'guardian' | 'finale'

/** What a secret holds. `bond` is for each of the party, and a `visitor` is gleaming and tame. */
export type Treasure = Readonly<{ coins: number; stars: number; bond: number; visitor: boolean }>

/** In an encounter: `threw`, then `encounter-ended` if it is over, then `caught` if it is kept. */
type EncounterEvent =
  | { type: 'met'; name: string; gleaming: boolean; role: Role; firstSight: boolean }
  | { type: 'threw'; name: string; capsule: CapsuleId; result: ThrowResult }
  | { type: 'berry-offered'; name: string }
  /** One round, from the position `before`. The partner has seat 0. */
  | { type: 'tussled'; name: string; before: Position; events: readonly DuelEvent[] }
  | { type: 'encounter-ended'; name: string; ending: EncounterEnding }
  | {
      type: 'caught'
      monster: OwnedMonster
      home: Home
      isNew: boolean
      coins: number
      /** What releasing it would pay. */
      releaseCoins: number
    }

/** The rounds are not told here: they are replayed from the duel in the view. */
type ChallengeEvent =
  | { type: 'duel-offered' | 'duel-began' | 'duel-left'; opponent: Opponent }
  | {
      type: 'duel-ended'
      opponent: Opponent
      outcome: Outcome
      practice: boolean
      /** Only the first win over an opponent pays. */
      coins: number
    }

type WorldEvent =
  | { type: 'travelled'; to: Place }
  | { type: 'picked-up'; find: Find }
  | { type: 'find-appeared'; habitat: HabitatId; id: number }
  | { type: 'arrived'; habitat: HabitatId; id: number; gleaming: boolean; isNew: boolean }
  | { type: 'guardian-appeared'; habitat: HabitatId; id: number; name: string; role: Role }
  | { type: 'guardian-caught'; habitat: HabitatId; name: string; role: Role }
  | { type: 'ways-opened'; habitats: readonly HabitatId[] }
  | { type: 'habitat-opened'; habitat: HabitatId }
  | { type: 'tide-turned'; tide: 'low' | 'high' }
  | { type: 'secret-found'; habitat: HabitatId; treasure: Treasure }
  | { type: 'lure-set'; monsterType: string; habitat: HabitatId; arrivals: number }
  | { type: 'lure-faded'; monsterType: string }

type VillageEvent =
  | { type: 'bought'; supply: SupplyId; amount: number; cost: number }
  | { type: 'supply-unlocked'; supply: SupplyId }
  | { type: 'gear-bought'; gear: GearId }
  | { type: 'trick-taught'; monster: OwnedMonster; trick: Trick; cost: number }
  | { type: 'decoration-bought'; decoration: DecorationId }
  | { type: 'outfit-bought' | 'outfit-worn'; outfit: OutfitId }

type RanchEvent =
  | {
      type: 'starter-chosen' | 'renamed' | 'lock-changed' | 'leader-changed'
      monster: OwnedMonster
    }
  | { type: 'moved'; monster: OwnedMonster; home: Home }
  /** `monster` is as it is afterwards. The flags say what this gain has brought. */
  | {
      type: 'bond-grew'
      monster: OwnedMonster
      amount: number
      rankRose: boolean
      canNowEvolve: boolean
    }
  | { type: 'released'; monsters: readonly OwnedMonster[]; coins: number }
  /** `cost` is what the release had paid, with any achievement that it brought. */
  | { type: 'release-undone'; monsters: readonly OwnedMonster[]; cost: number }
  | { type: 'evolved'; from: string; monster: OwnedMonster; isNew: boolean; coins: number }

type ProgressEvent =
  | { type: 'milestone-reached'; species: number; coins: number; stars: number }
  | { type: 'research-done'; name: string; task: ResearchTask; coins: number }
  | { type: 'achievement-earned'; achievement: AchievementId; coins: number }
  | { type: 'request-advanced' | 'request-completed' | 'request-posted'; request: BoardRequest }
  | { type: 'expedition-started'; date: string }
  | { type: 'expedition-finished'; result: ExpeditionResult; coins: number }
  | { type: 'ending' }

export type AdventureEvent = Readonly<
  EncounterEvent | ChallengeEvent | WorldEvent | VillageEvent | RanchEvent | ProgressEvent
>

/** What the shop waits for before it sells something. */
export type Requirement = Readonly<
  | { kind: 'species'; needed: number }
  | { kind: 'habitat-open'; habitat: HabitatId }
  | { kind: 'ending' }
>

type PlainRefusalCode =
  | 'starter-needed'
  | 'starter-already-chosen'
  | 'not-a-starter'
  | 'in-encounter'
  | 'not-in-encounter'
  | 'not-in-habitat'
  | 'habitat-closed'
  | 'already-there'
  | 'already-open'
  | 'no-such-sighting'
  | 'no-such-find'
  | 'no-such-monster'
  | 'no-such-capsule'
  | 'no-berries'
  | 'already-fed'
  | 'too-common'
  | 'no-partner'
  | 'tussle-over'
  | 'tussle-begun'
  | 'in-duel'
  | 'not-in-duel'
  | 'nobody-there'
  | 'not-in-dialogue'
  | 'warden-first'
  | 'mentor-first'
  | 'team-needed'
  | 'no-such-opponent'
  | 'opponent-not-ready'
  | 'already-beaten'
  | 'rank-not-earned'
  | 'knows-trick'
  | 'secret-shut'
  | 'secret-already-found'
  | 'catch-certain'
  | 'no-better'
  | 'last-throw'
  | 'nothing-to-undo'
  | 'confirm-gleaming'
  | 'monster-locked'
  | 'not-in-party'
  | 'not-at-ranch'
  | 'party-full'
  | 'cannot-evolve'
  | 'nothing-to-restock'
  | 'nothing-to-lure'
  | 'already-owned'
  | 'not-owned'
  | 'expedition-done'
  | 'expedition-day-changed'
  | 'not-on-expedition'

export type AdventureRefusal =
  | AmountRefusal
  | NameRefusal
  | DuelRefusal
  | TeamRefusal
  | Readonly<
      | { code: PlainRefusalCode }
      | { code: 'ranch-full' | 'berries-full'; most: number }
      | { code: 'not-enough-coins'; cost: number; held: number }
      | { code: 'not-enough-bond'; needed: number; held: number }
      | { code: 'not-on-sale'; requirement: Requirement }
    >

export type AdventureResult = Result<Transition<AdventureGame, AdventureEvent>, AdventureRefusal>

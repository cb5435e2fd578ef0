import type { AmountRefusal } from '../classic/events'
import type { ThrowResult } from '../throw/throw'
import type { Result, Transition } from '../lib/result'
import type { NameRefusal } from '../trainer/name'
import type {
  AchievementId,
  CapsuleId,
  DecorationId,
  EncounterEnding,
  HabitatId,
  OutfitId,
  Place,
  SupplyId,
} from './ids'
import type {
  AdventureGame,
  BoardRequest,
  EssenceSource,
  ExpeditionResult,
  Find,
  OwnedMonster,
} from './state'

export type Home = 'party' | 'ranch'
export type Role = 'wild' | 'guardian' | 'finale'

/** What releasing one monster would bring. */
export interface ReleaseOffer {
  readonly coins: number
  /** It pays 1 essence of this. */
  readonly source: EssenceSource
  /** Held before the release. */
  readonly essence: number
  /** What the essence is being saved for: `into` is null for a lure. */
  readonly next: { readonly into: string | null; readonly cost: number }
}

/** In an encounter: `threw`, then `encounter-ended` if it is over, then `caught` if it is kept. */
type EncounterEvent =
  | { type: 'met'; name: string; gleaming: boolean; role: Role; firstSight: boolean }
  | { type: 'threw'; name: string; capsule: CapsuleId; result: ThrowResult }
  | { type: 'berry-offered'; name: string }
  | { type: 'sneaked'; name: string; startled: boolean }
  | { type: 'encounter-ended'; name: string; ending: EncounterEnding }
  | {
      type: 'caught'
      monster: OwnedMonster
      home: Home
      isNew: boolean
      coins: number
      release: ReleaseOffer
    }

type WorldEvent =
  | { type: 'travelled'; to: Place }
  | { type: 'refilled'; amount: number }
  | { type: 'picked-up'; find: Find }
  | { type: 'find-appeared'; habitat: HabitatId; id: number }
  | { type: 'arrived'; habitat: HabitatId; id: number; gleaming: boolean; tracked: boolean }
  | {
      type: 'guardian-appeared'
      habitat: HabitatId
      id: number
      name: string
      role: Role
      /** It has got away before. */
      returning: boolean
    }
  | { type: 'guardian-caught'; habitat: HabitatId; name: string; role: Role; coins: number }
  | { type: 'habitat-opened'; habitat: HabitatId }
  | { type: 'tracks-found'; habitat: HabitatId }
  | { type: 'lure-set'; monsterType: string; habitat: HabitatId; arrivals: number }
  | { type: 'lure-faded'; monsterType: string }

type VillageEvent =
  | { type: 'bought'; supply: SupplyId; amount: number; cost: number }
  | { type: 'supply-unlocked'; supply: SupplyId }
  | { type: 'decoration-bought'; decoration: DecorationId }
  | { type: 'outfit-bought' | 'outfit-worn'; outfit: OutfitId }

type RanchEvent =
  | {
      type: 'starter-chosen' | 'renamed' | 'lock-changed' | 'leader-changed'
      monster: OwnedMonster
    }
  | { type: 'moved'; monster: OwnedMonster; home: Home }
  /** Each of them also paid 1 essence. */
  | { type: 'released'; monsters: readonly OwnedMonster[]; coins: number }
  /** `cost` is what the release had paid, with any achievement that it brought. */
  | { type: 'release-undone'; monsters: readonly OwnedMonster[]; cost: number }
  | { type: 'evolved'; from: string; monster: OwnedMonster; isNew: boolean; coins: number }

type ProgressEvent =
  | { type: 'milestone-reached'; species: number; coins: number; stars: number }
  | { type: 'achievement-earned'; achievement: AchievementId; coins: number }
  | { type: 'request-advanced' | 'request-completed' | 'request-posted'; request: BoardRequest }
  | { type: 'expedition-started'; date: string }
  | { type: 'expedition-finished'; result: ExpeditionResult; coins: number }
  | { type: 'ending' }

export type AdventureEvent = Readonly<
  EncounterEvent | WorldEvent | VillageEvent | RanchEvent | ProgressEvent
>

/** What the shop waits for before it sells something. */
export type Requirement = Readonly<
  | { kind: 'species'; needed: number }
  | { kind: 'guardian-out' | 'habitat-open'; habitat: HabitatId }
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
  | 'no-such-sighting'
  | 'no-such-find'
  | 'no-such-monster'
  | 'bag-empty'
  | 'no-such-capsule'
  | 'star-wont-hold'
  | 'no-berries'
  | 'already-fed'
  | 'too-close'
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
  | Readonly<
      | { code: PlainRefusalCode }
      | { code: 'ranch-full' | 'berries-full'; most: number }
      | { code: 'not-enough-coins' | 'not-enough-essence'; cost: number; held: number }
      | { code: 'not-on-sale'; requirement: Requirement }
    >

export type AdventureResult = Result<Transition<AdventureGame, AdventureEvent>, AdventureRefusal>

import type { Role } from '@game/adventure/events'
import type { DecorationId, HabitatId, OutfitId, Place } from '@game/adventure/ids'
import type { Find } from '@game/adventure/state'
import type { Monster } from '@game/roster/monster'
import type { Look } from '@game/trainer/look'
import type { Form } from '@renderer/art/creatures/portrait'
import type { Character } from '@renderer/art/people/character'

export type MapId = Place | 'ranch'

export type Door = 'shop' | 'ranch' | 'board' | 'arcade' | 'expedition' | 'gauntlet'

/** What changes a map: a decoration bought, a guardian's voice come back, or the story's end. */
export type Milestone = DecorationId | HabitatId | 'ending'

/** Something that the trainer can walk up to. */
export type Target = Readonly<
  | { kind: 'monster' | 'find'; id: number }
  | { kind: 'door'; door: Door }
  | { kind: 'person'; id: string }
  | { kind: 'gate' }
  | { kind: 'secret' }
>

export interface Wanderer {
  readonly id: number
  readonly monster: Monster
  readonly form: Form
  readonly role: Role
  /** Its species is in the index already. */
  readonly caught: boolean
  /** The fresh tracks lead to it. */
  readonly tracked: boolean
}

export interface Person {
  readonly id: string
  readonly who: Character
  /** They have something new to say. */
  readonly hasNews: boolean
}

interface Leader {
  readonly monster: Monster
  readonly gleaming: boolean
}

export interface WorldProps {
  place: MapId
  /** Another name starts the walk afresh. */
  trainerName: string
  look: Look
  outfit: OutfitId
  leader?: Leader
  /** Oldest first. */
  wanderers: readonly Wanderer[]
  finds: readonly Find[]
  decorations: readonly DecorationId[]
  people?: readonly Person[]
  /** Without it, the habitat's secret is not on the map. */
  secret?: { readonly found: boolean }
  /** The habitats whose guardians call again. Each brings something back to the village. */
  voices?: readonly HabitatId[]
  ended?: boolean
  /** Gets a marker, or an arrow at the edge while it is out of sight. */
  highlight?: Target
  /** While false, the direction commands are left to others. */
  steerable: boolean
}

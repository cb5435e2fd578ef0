import type { Role } from '@game/adventure/events'
import type { DecorationId, OutfitId, Place } from '@game/adventure/ids'
import type { Find } from '@game/adventure/state'
import type { Monster } from '@game/roster/monster'
import type { Look } from '@game/trainer/look'
import type { Form } from '@renderer/art/creatures/portrait'

export type MapId = Place | 'ranch'

export type Door = 'shop' | 'ranch' | 'board' | 'arcade' | 'expedition'

/** Something that the trainer can walk up to. */
export type Target = Readonly<
  { kind: 'monster' | 'find'; id: number } | { kind: 'door'; door: Door } | { kind: 'gate' }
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

interface Leader {
  readonly monster: Monster
  readonly gleaming: boolean
}

export interface WorldProps {
  place: MapId
  trainerName: string
  look?: Look
  outfit: OutfitId
  leader?: Leader
  /** Oldest first. */
  wanderers: readonly Wanderer[]
  finds: readonly Find[]
  decorations: readonly DecorationId[]
  /** Gets a marker, or an arrow at the edge while it is out of sight. */
  highlight?: Target
  /** While false, the direction commands are left to others. */
  steerable: boolean
}

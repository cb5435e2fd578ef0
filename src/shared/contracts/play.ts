import type { AdventureEvent, AdventureRefusal } from '@game/adventure/events'
import { adventureActionSchema } from '@game/adventure/state'
import type { ClassicEvent, ClassicRefusal } from '@game/classic/events'
import { classicActionSchema } from '@game/classic/schema'
import * as z from 'zod'
import type { TrainerView, Played } from '../views'
import { nothing, replying } from './define'

export type PlayRefusal =
  ClassicRefusal | AdventureRefusal | { readonly code: 'stale' | 'no-trainer-open' }

const revision = z.int()

export const playContract = {
  /** The view depends on the date, which can change with no action. */
  viewTrainer: replying<TrainerView>()(nothing),
  playClassic: replying<Played<ClassicEvent>>()(
    z.object({ revision, action: classicActionSchema }),
  ),
  playAdventure: replying<Played<AdventureEvent>>()(
    z.object({ revision, action: adventureActionSchema }),
  ),
}

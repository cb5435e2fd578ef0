import type { SightingView } from '@game/adventure/view'
import type { Form } from '@renderer/art/creatures/portrait'
import { formOf } from '../words'

/** A gleaming one is never hidden in a silhouette, where it could be overlooked. */
export const sightingForm = (sighting: SightingView): Form =>
  sighting.status === 'unseen' && !sighting.gleaming ? 'silhouette' : formOf(sighting)

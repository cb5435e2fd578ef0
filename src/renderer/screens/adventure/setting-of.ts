import type { Place } from '@game/adventure/ids'

/** The name that a place's backdrop and its music both go by. */
export const settingOf = (place: Place) => (place === 'fields' ? 'meadow' : place)

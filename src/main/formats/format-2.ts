import { lookOfName } from '@game/trainer/look'
import * as z from 'zod'

// Only what the step changes is named here. The present schema checks the rest, and drops old fields.
const stateSchema = z.looseObject({
  name: z.string(),
  game: z.discriminatedUnion('rules', [
    z.looseObject({ rules: z.literal('classic'), encounter: z.string().nullable() }),
    z.looseObject({
      rules: z.literal('adventure'),
      starter: z.string().nullable(),
      encounter: z.int().nullable(),
      expedition: z.looseObject({}).nullable(),
    }),
  ]),
})

type Game = z.infer<typeof stateSchema>['game']

/**
 * Three nullable fields become one `activity`, and `grounds` becomes `habitats`. The starter's name
 * is still the first in `caught`.
 */
export const toFormat2 = {
  state(stored: unknown) {
    const { game, ...state } = stateSchema.parse(stored)
    return {
      ...state,
      look: lookOfName(state.name),
      game: { ...game, activity: activityOf(game), habitats: game.grounds },
    }
  },
}

function activityOf(game: Game): object {
  if (game.rules === 'classic') {
    return game.encounter === null ? { type: 'camp' } : { type: 'encounter', name: game.encounter }
  }
  if (game.starter === null) return { type: 'starter' }
  if (game.expedition) return { ...game.expedition, type: 'expedition' }
  if (game.encounter !== null) return { type: 'encounter', sightingId: game.encounter }
  return { type: 'roaming' }
}

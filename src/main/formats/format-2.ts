import type { RosterIndex } from '@game/roster/roster-index'
import { lookOfName } from '@game/trainer/look'
import * as z from 'zod'
import { adventureIn2, adventureSchema } from './format-2-adventure'

// Only what the step changes is named here. The present schema checks the rest, and drops old fields.
const classicSchema = z.looseObject({
  rules: z.literal('classic'),
  encounter: z.string().nullable(),
})

const stateSchema = z.looseObject({
  name: z.string(),
  game: z.discriminatedUnion('rules', [classicSchema, adventureSchema]),
})

export const toFormat2 = {
  state(stored: unknown, roster: RosterIndex) {
    const { game, ...state } = stateSchema.parse(stored)
    return {
      ...state,
      look: lookOfName(state.name),
      game: game.rules === 'classic' ? classicIn2(game) : adventureIn2(game, roster),
    }
  },
}

function classicIn2(game: z.infer<typeof classicSchema>): object {
  const name = game.encounter
  return { ...game, activity: name === null ? { type: 'camp' } : { type: 'encounter', name } }
}

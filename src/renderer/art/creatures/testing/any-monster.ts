import { MONSTER_TYPES } from '@game/roster/monster'
import fc from 'fast-check'
import { KIT } from '../kit'
import { MOODS } from '../parts/face'
import { FORMS } from '../portrait'
import { BUILT_IN_ROSTER } from './built-in-roster'

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('__proto__', 'constructor', '"/><b>'),
)
export const anyMonster = fc.record({
  name: fc.oneof(text, fc.constantFrom(...BUILT_IN_ROSTER.map(({ name }) => name))),
  type: fc.oneof(text, fc.constantFrom(...MONSTER_TYPES)),
  strength: fc.oneof(
    fc.integer({ min: 1, max: 800 }),
    fc.double({ min: Number.MIN_VALUE, noNaN: true }),
  ),
})
export const anyLook = fc.record({
  form: fc.constantFrom(...FORMS),
  mood: fc.constantFrom(...MOODS),
})

const colour = fc.stringMatching(/^#[0-9a-f]{6}$/)
/** Any that a roster can hold, however many parts it piles on. */
export const anyDesign = fc.record(
  {
    ...Object.fromEntries(Object.entries(KIT).map(([of, ids]) => [of, fc.constantFrom(...ids)])),
    colours: fc.tuple(colour, colour, colour, colour),
  },
  { requiredKeys: ['plan', 'stage', 'colours'], noNullPrototype: true },
)

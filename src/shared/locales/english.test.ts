import { expect, it } from 'vitest'
import { textsIn } from '../../../scripts/languages/characters'
import { t } from '../translator'
import { english } from './english'

const matching = (pattern) => textsIn(english.messages).filter((text) => pattern.test(text))

it('puts no article before a value', () => {
  expect(matching(/\b(an?|the) \{/i)).toEqual([])
})

it('splices no habitat into a sentence', () => {
  expect(matching(/\{habitat\}/)).toEqual([])
})

it.each([
  ['adventureShop.says.thanks', 'A fine choice! You have 1 coin left.'],
  ['expedition.points', '1 point'],
  ['ending.notes.requests', 'Ran one errand for the village.'],
] as const)('words %s for one', (key, text) => {
  expect(t(key, { count: 1 })).toBe(text)
})

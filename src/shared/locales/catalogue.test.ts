import { en } from './en'
import { expect, it } from 'vitest'
import { t } from '../translator'

const textsIn = (messages) =>
  typeof messages === 'string' ? [messages] : Object.values(messages).flatMap(textsIn)

it('puts no article before a word that may start with a vowel', () => {
  expect(textsIn(en.messages).filter((text) => /\ban? \{(?!capsule\})/i.test(text))).toEqual([])
  expect(
    Object.values(en.messages.adventure.items).filter((item) => /^[aeiou]/i.test(item)),
  ).toEqual([])
})

it.each([
  ['adventureShop.says.thanks', 'A fine choice! You have 1 coin left.'],
  ['expedition.points', '1 point'],
  ['ending.encounters', '1 encounter'],
  ['ending.catches', '1 catch'],
] as const)('words %s for one', (key, text) => {
  expect(t(key, { count: 1 })).toBe(text)
})

import { expect, it } from 'vitest'
import { t } from '../translator'
import { en } from './en'
import { PLACEHOLDER } from './language'
import { pseudoLanguageOf } from './pseudo'

const textsIn = (messages) =>
  typeof messages === 'string' ? [messages] : Object.values(messages).flatMap(textsIn)

const english = textsIn(en.messages)
const matching = (pattern) => english.filter((text) => pattern.test(text))

it('puts no article before a value', () => {
  expect(matching(/\b(an?|the) \{/i)).toEqual([])
})

it('splices no habitat into a sentence', () => {
  expect(matching(/\{habitat\}/)).toEqual([])
})

it('has no syntax but placeholders', () => {
  expect(english.filter((text) => /[{}|]/.test(text.replace(PLACEHOLDER, '')))).toEqual([])
})

it.each([
  ['adventureShop.says.thanks', 'A fine choice! You have 1 coin left.'],
  ['expedition.points', '1 point'],
  ['ending.notes.requests', 'Ran one errand for the village.'],
] as const)('words %s for one', (key, text) => {
  expect(t(key, { count: 1 })).toBe(text)
})

it('has a pseudo-language that is marked, accented and 40% longer, with the same placeholders', () => {
  const wording = (text) => text.replace(PLACEHOLDER, '')
  const pairs = textsIn(pseudoLanguageOf(en).messages).map((text, at) => [english[at], text])
  const unchanged = pairs.filter(([plain, pseudo]) => plain === pseudo)
  expect(unchanged.map(([text]) => text).filter((text) => /\s/.test(text))).toEqual([
    'Grassy Fields',
  ])
  for (const [plain, pseudo] of pairs.filter((pair) => !unchanged.includes(pair))) {
    expect(wording(pseudo)).toMatch(/^‹[^a-z]*›$/i)
    expect(pseudo.match(PLACEHOLDER)).toEqual(plain.match(PLACEHOLDER))
    const growth = /[a-z]/i.test(wording(plain)) ? 1.4 : 1
    expect(wording(pseudo).length - 2).toBe(Math.round(wording(plain).length * growth))
  }
})

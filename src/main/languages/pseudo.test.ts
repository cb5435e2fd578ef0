import { PLACEHOLDER } from '@shared/locales/language'
import { expect, it } from 'vitest'
import { textsIn } from '../../../scripts/languages/characters'
import { languages } from '../../../scripts/languages/languages'
import { pseudoLanguageOf } from './pseudo'

const en = languages.read('en')
const english = textsIn(en.messages)

it('is marked, accented and 40% longer, with the same placeholders', () => {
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

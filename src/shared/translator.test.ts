import { afterEach, describe, expect, test } from 'vitest'
import {
  byAlphabet,
  formatAccuracy,
  formatChance,
  formatDate,
  formatList,
  formatSeries,
  speak,
  speakEnglish,
  t,
  terminalText,
  typeName,
} from './translator'

afterEach(speakEnglish)

test('a date is the player’s own day, with its month in letters', () => {
  expect(formatDate(new Date(2026, 0, 1, 0, 0).getTime())).toBe('1 Jan 2026')
  expect(formatDate(new Date(2027, 11, 31, 23, 59).getTime())).toBe('31 Dec 2027')
})

test('shares and lists read as English', () => {
  expect([0, 0.00001, 0.125, 0.99999, 1].map(formatChance)).toEqual([
    '0%',
    'under 0.01%',
    '12.5%',
    'over 99.99%',
    '100%',
  ])
  expect([0.5, 2 / 3].map(formatAccuracy)).toEqual(['50.00%', '66.67%'])
  expect(formatList(['Ice', 'Bug', 'Rock'])).toBe('Ice, Bug and Rock')
  expect(formatSeries(['Ice', 'Bug', 'Rock'])).toBe('Ice, Bug, Rock')
})

test.each([
  ['saves.monsters', { count: 0 }, 'No monsters'],
  ['saves.monsters', { count: 1 }, '1 monster'],
  ['saves.monsters', { count: 21 }, '21 monsters'],
  ['adventure.coins', { count: 0 }, '0 coins'],
  ['adventure.encounter.release', { coins: 1, count: 2 }, 'Release for 1 coin'],
  ['adventure.encounter.release', { coins: 2, count: 1 }, 'Release for 2 coins'],
])('%s with %o takes its plural form', (key, values, text) => {
  expect(t(key, values)).toBe(text)
})

describe('a player’s text in a sentence', () => {
  const caught = (name) => t('encounter.caught', { name })

  test.each(['Ray', 'Zoë', 'ピカチュウ', 'Мурка', '🐸', '{name} | $& @:a'])(
    'is left as it is when it is %s',
    (name) => expect(caught(name)).toBe(`You caught ${name}!`),
  )

  test.each([
    ['Hebrew', 'שלום', '\u2068שלום\u2069'],
    ['Arabic', 'نور', '\u2068نور\u2069'],
    ['a right-to-left mark', 'Ray\u200f', '\u2068Ray\u200f\u2069'],
    ['an override', '\u202eRay', '\u2068\u202eRay\u2069'],
    ['a stray end before an override', '\u2069\u202eRay', '\u2068\u202eRay\u2069'],
    ['an isolate left open', '\u2067Ray', '\u2068\u2067Ray\u2069\u2069'],
    ['an override after a line break', 'R\n\u202eay', 'R\n\u2068\u202eay\u2069'],
  ])('is isolated when it holds %s', (_, name, isolated) => {
    expect(caught(name)).toBe(`You caught ${isolated}!`)
  })

  test('stays isolated in a list, and inside a second message', () => {
    expect(formatList(['نور', 'Ray'])).toBe('\u2068نور\u2069 and Ray')
    expect(t('rosters.atLine', { line: 2, text: caught('نور') })).toBe(
      'Line 2: \u2068You caught \u2068نور\u2069!\u2069',
    )
  })

  test('gets no marks in a terminal', () => {
    expect(terminalText('encounter.caught', { name: 'نور' })).toBe('You caught نور!')
  })
})

test('a chosen language changes the standard types’ names, and not a roster’s own', () => {
  expect(['Fire', 'Cheese'].map(typeName)).toEqual(['Fire', 'Cheese'])
  speak({ code: 'fr', locale: 'fr', messages: { types: { Fire: 'Feu' } } })
  expect(['Fire', 'Cheese'].map(typeName)).toEqual(['Feu', 'Cheese'])
})

test('a name that ends in a full stop does not double the sentence’s', () => {
  expect(t('duel.events.swap', { from: 'Mime Jr.', name: 'Pip Jr.' })).toBe(
    'Mime Jr. swaps with Pip Jr.',
  )
})

test('a question takes no full stop', () => {
  expect(t('common.onScreen', { title: 'Who goes first?' })).toBe('Screen: Who goes first?')
})

test('a plural takes its form by the rules of the language, after the forms for exact counts', () => {
  const coins = {
    single: 'монетка',
    one: '{count} монета',
    few: '{count} монеты',
    many: '{count} монет',
  }
  speak({ code: 'ru', locale: 'ru', messages: { adventure: { coins } } })
  expect([1, 2, 5, 11, 21].map((count) => t('adventure.coins', { count }))).toEqual([
    'монетка',
    '2 монеты',
    '5 монет',
    '11 монет',
    '21 монета',
  ])
})

test.each([
  ['en', ['Ñu', 'Nube', 'Oso 9', 'Oso 10', 'Ёж']],
  ['es', ['Nube', 'Ñu', 'Oso 9', 'Oso 10', 'Ёж']],
  ['ru', ['Ёж', 'Ñu', 'Nube', 'Oso 9', 'Oso 10']],
  ['zh-Hans', ['阿', '猫', '中']],
])('names are sorted as in %s', (locale, names) => {
  speak({ code: locale, locale, messages: {} })
  expect(names.toReversed().sort(byAlphabet)).toEqual(names)
})

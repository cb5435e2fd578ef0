import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { english } from '../../src/shared/locales/english'
import { typeWordOf } from '../../src/shared/roster-files/type-words'
import { textsIn } from './characters'
import { SYMBOLS } from './faces'
import { entriesOf, faultsOf, menuFaultsOf } from './faults'
import { glyphFaultsOf, withoutGlyph } from './glyphs'
import { languages } from './languages'

const PROMISED = ['en', 'fr', 'es', 'de', 'pt-BR', 'ru', 'ja', 'ko', 'zh-Hans']
const SOURCE = new URL('../../src/', import.meta.url)

const sourceIn = (folder) =>
  readdirSync(SOURCE, { recursive: true })
    .filter((file) => file.startsWith(folder) && /(?<!\.test)\.(ts|vue|css)$/.test(file))
    .map((file) => readFileSync(new URL(file, SOURCE), 'utf8'))
    .join('\n')

const { messages: ENGLISH } = languages.read('en')

test('the game speaks nine languages, and its usage names them all', () => {
  expect(languages.codes).toEqual(expect.arrayContaining(PROMISED))
  const usage = readFileSync(new URL('../resources/usage.txt', SOURCE), 'utf8')
  expect(usage.split(/[\s,]+/)).toEqual(expect.arrayContaining(PROMISED))
})

test('all of English is built in', () => expect(english.messages).toEqual(ENGLISH))

test('what the page and the built-in roster show by themselves has glyphs', async () => {
  const roster = readFileSync(new URL('../resources/pm.csv', SOURCE), 'utf8')
  const characters = new Set((sourceIn('renderer') + roster).match(/[^\s -~]/gu))
  expect(await withoutGlyph(characters, SYMBOLS)).toEqual([])
  expect(await withoutGlyph('あ→', SYMBOLS)).toEqual(['あ'])
})

test('the source uses every key', () => {
  const source = sourceIn('')
  const quoted = new Set(source.match(/(?<=['`])\w+\.(?:[\w.-]|\$\{[^}]+\})+(?=['`])/g))
  // A hole in a template stands for one name. A group that is named is used as a whole.
  const patterns = [...quoted].map(
    (key) =>
      new RegExp(
        `^${key.replace(/\$\{[^}]+\}|\./g, (part) => (part === '.' ? '\\.' : '[^.]+'))}(\\.[^.]+)?$`,
      ),
  )
  const keys = entriesOf(ENGLISH).map(([key]) => key)
  expect(keys.filter((key) => !patterns.some((pattern) => pattern.test(key)))).toEqual([])
})

describe.each(languages.codes)('%s', (code) => {
  const language = languages.read(code)

  test('has the keys, placeholders and plural forms that it needs', () => {
    expect(faultsOf(language, ENGLISH)).toEqual([])
  })

  test('has a glyph for every character', async () => {
    expect(await glyphFaultsOf(code)).toEqual([])
  })

  test('gives each menu a key of its own', () => expect(menuFaultsOf(language)).toEqual([]))
})

// The importer's words are code, which a volunteer's language must not need.
test.each(PROMISED)('%s calls the types by names that the importer knows', (code) => {
  const { types } = languages.read(code).messages
  expect(Object.values(types).map((word) => typeWordOf(word)?.type)).toEqual(Object.keys(types))
})

test.each([
  ['fr', /(?<!\p{L})(de|que|le|la|du|au) \{(name|partner|leader|guardian|finale|into|names)\}/iu],
  ['de', /\{(name|partner|leader|guardian|finale)\}s/],
  [
    'ko',
    /\}['’”)」]?(은|는|이|가|을|를|과|와|으로|로|랑|이랑|예요|이에요)(?!\p{L})|\((이|가|을|를|은|는|과|와|으)\)/u,
  ],
])('no word of %s changes with the name beside it', (code, pattern) => {
  expect(textsIn(languages.read(code).messages).filter((text) => pattern.test(text))).toEqual([])
})

import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../src/main/testing/scratch'
import { LanguageFolders } from './folders'

function withItalian(common, { code = 'it', ...facts } = {}) {
  const folder = scratchFolder()
  mkdirSync(path.join(folder, code))
  const written = JSON.stringify({ name: 'Italiano', locale: 'it', ...facts })
  writeFileSync(path.join(folder, code, 'language.json'), written)
  writeFileSync(path.join(folder, code, 'common.json'), common)
  return new LanguageFolders(folder)
}

test('a new folder is a new language, even as Notepad saves it', () => {
  const folders = withItalian('\ufeff{\r\n  "back": "Indietro"\r\n}')
  expect(folders.names).toEqual([{ code: 'it', name: 'Italiano' }])
  expect(folders.read('it').messages).toEqual({ common: { back: 'Indietro' } })
})

test('a file that is not JSON is named', () => {
  expect(() => withItalian('{ "back": "Indietro", }').read('it')).toThrow('it/common.json')
})

test('a file in an older encoding is named, with the cure', () => {
  const folders = withItalian(Buffer.from('{ "yes": "Sì" }', 'latin1'))
  expect(() => folders.read('it')).toThrow(/it.common.json.*UTF-8/)
})

test.each([
  [{ code: 'en - Copy' }, 'must be named with a code'],
  [{ code: 'it_IT' }, 'must be named with a code'],
  [{ name: undefined }, 'needs a "name"'],
  [{ locale: undefined }, 'needs a known "locale"'],
  [{ locale: 'Italian' }, 'needs a known "locale"'],
  [{ locale: 'xx' }, 'needs a known "locale"'],
])('a language with %o is refused before the game can meet it', (facts, message) => {
  expect(() => withItalian('{}', facts).names).toThrow(message)
})

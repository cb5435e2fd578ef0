import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../src/main/testing/scratch'
import { LanguageFolders } from './folders'

function withItalian(common) {
  const folder = scratchFolder()
  mkdirSync(path.join(folder, 'it'))
  writeFileSync(path.join(folder, 'it/language.json'), '{ "name": "Italiano", "locale": "it" }')
  writeFileSync(path.join(folder, 'it/common.json'), common)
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

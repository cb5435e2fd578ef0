import { currentLanguage, speakEnglish, t } from '@shared/translator'
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { languages } from '../../../scripts/languages/languages'
import { scratchFolder } from '../testing/scratch'
import { LanguageFolders } from './folders'
import { LanguageService } from './language-service'

afterEach(speakEnglish)

const onSystem = (...preferred) => new LanguageService(languages, () => preferred)

test.each([
  [['fr-CA'], 'fr'],
  [['es-419'], 'es'],
  [['de-AT', 'fr'], 'de'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-TW', 'ja-JP'], 'ja'],
  [['uk', 'en-US', 'ru'], 'en'],
  [['sr-RS@latin', 'C', 'ko'], 'ko'],
  [['nl'], 'en'],
  [[], 'en'],
])('a system that prefers %j gets %s', (preferred, code) => {
  onSystem(...preferred).choose('system')
  expect(currentLanguage().code).toBe(code)
})

test('a choice wins over the system, unless this version lacks the language', () => {
  const service = onSystem('de')
  expect(service.choose('ru')).toMatchObject({ choice: 'ru', translation: { code: 'ru' } })
  expect(service.choose('en')).toEqual({ choice: 'en', translation: undefined })
  expect(service.choose('../ru')).toMatchObject({ choice: 'system', translation: { code: 'de' } })
})

function addItalian(common) {
  const folder = scratchFolder()
  mkdirSync(path.join(folder, 'it'))
  writeFileSync(path.join(folder, 'it/language.json'), '{ "name": "Italiano", "locale": "it" }')
  writeFileSync(path.join(folder, 'it/common.json'), common)
  return new LanguageService(new LanguageFolders(folder), () => ['it-CH'])
}

test('a new folder is a new language, even as Notepad saves it', () => {
  const service = addItalian('\ufeff{\r\n  "back": "Indietro"\r\n}')
  service.onChange = vi.fn()
  service.choose('system')
  service.choose('it')
  expect(service.list()).toEqual([{ code: 'it', name: 'Italiano' }])
  expect(t('common.back')).toBe('Indietro')
  expect(service.onChange).toHaveBeenCalledOnce()
})

test('a file that is not JSON is named, and the language stays as it was', () => {
  expect(() => addItalian('{ "back": "Indietro", }').choose('it')).toThrow('it/common.json')
  expect(t('common.back')).toBe('Back')
})

import { currentLanguage, speakEnglish, t } from '@shared/translator'
import { afterEach, expect, test, vi } from 'vitest'
import { languages } from '../../../scripts/languages/languages'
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

test('a change is reported once, and main then speaks the language', () => {
  const service = onSystem('fr')
  service.onChange = vi.fn()
  service.choose('system')
  service.choose('fr')
  expect(t('common.back')).toBe('Retour')
  expect(service.onChange).toHaveBeenCalledOnce()
})

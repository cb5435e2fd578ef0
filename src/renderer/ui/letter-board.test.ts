import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withLetter } from './letter-board'

const typed = (letters, before = '') => [...letters].reduce(withLetter, before)

test.each([
  ['Zoë', 'Zoë'],
  ['ゆき', 'ゆき'],
  ['ㅎㅏㄴㄱㅡㄹ', '한글'],
  ['ㅎㅏㄴㅏ', '하나'],
  ['ㄷㅏㄹㄱ', '닭'],
  ['ㅇㅗㅏㅇ', '왕'],
  ['ㄸㅏㄹㄱㅣ', '딸기'],
  ['Aㅂㅗㅁ 2', 'A봄 2'],
])('%s is typed as %s', (letters, text) => expect(typed(letters)).toBe(text))

test('Korean letters in any order leave the text before them alone', () => {
  const letters = fc.constantFrom(
    ...'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ',
  )
  fc.assert(fc.property(fc.array(letters), (keys) => typed(keys, 'Pip ').startsWith('Pip ')))
})

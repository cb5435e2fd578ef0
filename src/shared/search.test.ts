import { expect, test } from 'vitest'
import { searchable } from './search'

const finds = (typed, name) => searchable(name).includes(searchable(typed))

test.each([
  ['ZOE', 'Zoë'],
  ['zoe\u0308', 'Zoë'],
  ['oeil', 'Œil'],
  ['grosse', 'Größe'],
  ['ежик', 'Ёжик'],
  ['ぴか', 'ピカリ'],
  ['ﾋﾟｶ', 'ピカリ'],
  ['ｐｉｐ', 'Pip'],
  ['부', '불꽃'],
])('%s finds %s', (typed, name) => expect(finds(typed, name)).toBe(true))

test.each([
  ['мои', 'Мой'],
  ['ひか', 'ピカリ'],
  ['물', '불꽃'],
])('%s does not find %s', (typed, name) => expect(finds(typed, name)).toBe(false))

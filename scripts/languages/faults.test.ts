import { expect, test } from 'vitest'
import { faultsOf, menuFaultsOf } from './faults'

const COINS = { one: '1 coin', other: '{count} coins' }
const RUSSIAN = { one: '{count} а', few: '{count} б', many: '{count} в', other: '{count} г' }

test.each([
  ['fr', 'Hello', undefined, ['key is missing.']],
  ['fr', undefined, 'Bonjour', ['key is not a key of English.']],
  ['fr', 'Hello', ' ', ['key has no text.']],
  ['fr', 'Hello, {name}', 'Bonjour, {nom}', ['key lacks {name}.', 'key has an unknown {nom}.']],
  ['fr', 'Hello', 'Bonjour {', ['key has a stray brace.']],
  ['fr', { hello: 'Hello' }, 'Bonjour', ['key is a group of messages in English.']],
  ['de', COINS, { one: 'Eine Münze', other: '{count} Münzen' }, []],
  [
    'fr',
    COINS,
    { one: '1 pièce', other: '{count} pièces' },
    ['key lacks {count} in the form "one".'],
  ],
  ['ja', COINS, '{count}枚', []],
  ['ja', { ...COINS, none: 'None' }, '{count}枚', ['key lacks the form "none".']],
  ['de', COINS, '{count} Münzen', ['key lacks the form "one".']],
  ['ru', COINS, RUSSIAN, []],
  [
    'ru',
    COINS,
    { one: '{count} а', many: '{count} в', other: '{count} г' },
    ['key lacks the form "few".'],
  ],
  ['ru', COINS, { ...RUSSIAN, several: '{count} д' }, ['key has an unknown form "several".']],
  ['ru', 'Coins: {count}', RUSSIAN, []],
  [
    'de',
    'Pay {cost}',
    { one: '{cost} Münze', other: '{cost} Münzen' },
    ['key is chosen by {count}, which it is not given.'],
  ],
])('in %s, %j as %j has the faults %j', (locale, english, translated, faults) => {
  expect(faultsOf({ locale, messages: { key: translated } }, { key: english })).toEqual(faults)
})

test('a menu without an Alt key of its own is named', () => {
  const menu = {
    game: '&Gioco',
    edit: 'Modifica',
    view: '&Vista',
    window: '&Finestra',
    help: '&guida',
  }
  expect(menuFaultsOf({ messages: { menu } })).toEqual([
    'menu.edit lacks an & before its Alt key.',
    'menu.help has the same Alt key as menu.game.',
  ])
})

import { expect, it } from 'vitest'
import { each, inspect } from './testing/files'

const PIP = { name: 'Pip', type: 'Bug', strength: 100, rarity: 1 }
const read = async (data, options = undefined) =>
  (await inspect(JSON.stringify(data, null, 2), options)).value

it.each([
  ['a list', [PIP]],
  ['a list within an object', { version: 2, tags: ['a', 'b'], monsters: [PIP] }],
  ['an object of objects', { pip: PIP }],
  ['a list of lists', [Object.values(PIP)]],
])('reads %s', async (_, data) => {
  expect((await read(data)).monsters).toEqual([PIP])
})

it('reads lists and nested objects, with keys in any order', async () => {
  const data = [
    { name: 'A', type: ['Fire', 'Bug'], stats: { hp: 4, attack: 5 }, evolvesInto: ['B;', 'C'] },
    { stats: { attack: 1, hp: 2 }, type: 'Ice', name: 'B;' },
    { name: 'C', type: 'Ice', stats: { hp: 7, attack: 1 }, evolvesInto: null },
  ]
  const reading = await read(data, { columns: { strength: ['stats.hp+stats.attack'] } })
  expect(each(reading, 'strength')).toEqual([9, 3, 8])
  expect(reading.monsters[0]).toMatchObject({ type: 'Fire', evolvesInto: ['B;', 'C'] })
})

it('numbers the items from 1, and never takes 1.125 for 1,125', async () => {
  const { badRows } = await read([PIP, { ...PIP, strength: 1.125 }])
  expect(badRows).toMatchObject([{ line: 2, fault: 'bad-strength' }])
})

it.each([
  ['[\n{"name": "Pip"\n"type": "Bug"}]', { code: 'json-broken-at', line: 3 }],
  ['[{"name":', { code: 'json-broken' }],
  ['{"volume": 3}', { code: 'json-no-list' }],
  ['[]', { code: 'roster-empty' }],
])('refuses %j', async (text, error) => {
  expect((await inspect(text)).error).toEqual(error)
})

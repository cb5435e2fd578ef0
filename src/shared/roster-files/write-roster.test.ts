import { MAX_STRENGTH } from '@game/roster/limits'
import { MONSTER_TYPES } from '@game/roster/monster'
import { read } from '@e965/xlsx'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readName, readType } from './facts'
import { readRoster } from './read-roster'
import { utf8 } from './testing/files'
import { workbookBytes } from './workbooks/write-workbook'
import { spreadsheetText } from './write-roster'

const awkward = fc.constantFrom(
  ...',;|\t\n"\'=+-@ .[a1',
  'Name',
  'Type',
  'none',
  'sep=',
  '_x0041_',
  '&lt;',
  '```',
)
const typed = fc.oneof(
  fc.string({ unit: awkward }),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
)
/** Whatever the importer or the workshop would keep of a typed text. */
const kept = (readFact) => typed.map((text) => readFact(text).value).filter(Boolean)

const monster = fc.record({
  name: kept(readName),
  type: fc.oneof(fc.constantFrom(...MONSTER_TYPES), kept(readType)),
  strength: fc.integer({ min: 1, max: MAX_STRENGTH }),
  rarity: fc.integer({ min: 1, max: 5 }),
  children: fc.nat(3),
})
const rosters = fc.uniqueArray(monster, { minLength: 1, selector: ({ name }) => name }).map((all) =>
  all.map(({ children, ...facts }, at) => {
    const evolvesInto = all.slice(at + 1, at + 1 + children).map(({ name }) => name)
    return evolvesInto.length > 0 ? { ...facts, evolvesInto } : facts
  }),
)

it('export then import is the identity', async () => {
  await fc.assert(
    fc.asyncProperty(rosters, async (roster) => {
      expect(await readRoster(utf8(spreadsheetText(roster)))).toEqual({ ok: true, value: roster })
    }),
    { numRuns: 1000 },
  )
})

it('marks the file as UTF-8, and keeps formulas as text', () => {
  const roster = ['=1+1', '@a\nb', 'Zoé'].map((name) => ({
    name,
    type: 'Bug',
    strength: 1,
    rarity: 1,
  }))
  expect(spreadsheetText(roster).split('\r\n')).toEqual([
    '\uFEFFName,Type,Strength,Rarity,Evolves into',
    "'=1+1,Bug,1,1,",
    '"\'@a\nb",Bug,1,1,',
    'Zoé,Bug,1,1,',
    '',
  ])
})

it('export as a workbook then import is the identity', async () => {
  await fc.assert(
    fc.asyncProperty(rosters, async (roster) => {
      expect(await readRoster(workbookBytes(roster, 'A'))).toEqual({ ok: true, value: roster })
    }),
    { numRuns: 150 },
  )
})

it('writes every name into a workbook as text, just as it is', () => {
  const names = ['=1+1', '007', '3-4', 'TRUE']
  const roster = names.map((name) => ({ name, type: 'Bug', strength: 1, rarity: 1 }))
  const { Sheets } = read(workbookBytes(roster, 'A'), { dense: true, cellNF: true })
  const cells = Sheets.A['!data'].slice(1).map(([{ t, v, z, f }]) => ({ t, v, z, f }))
  expect(cells).toEqual(names.map((v) => ({ t: 's', v, z: '@' })))
})

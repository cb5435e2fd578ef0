import { MONSTER_TYPES } from '@game/roster/monster'
import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, it } from 'vitest'
import { inspect } from './testing/files'
import { workbook } from './testing/workbooks'

const HEADER = ['Name', 'Type', 'Strength', 'Rarity']

const name = fc
  .string({ unit: fc.constantFrom(...',;|"\'=+@&<é猫🐛a1', 'a b'), maxLength: 6 })
  .map((text) => `M${text}`)
const row = fc.tuple(
  name,
  fc.constantFrom(...MONSTER_TYPES, 'Cheese', 'fire'),
  fc.oneof(fc.integer({ min: 1, max: 1e9 }), fc.constantFrom('1,125', '310', 'lots', 2.5)),
  fc.option(fc.integer({ min: 1, max: 5 })),
)

/** Each row, and whether an empty one comes before it. */
const tables = fc.record({
  rows: fc.array(fc.tuple(row, fc.boolean()), { minLength: 1, maxLength: 8 }),
  hasTitle: fc.boolean(),
  margin: fc.nat(2),
})

it('the same table gives the same roster in every form', async () => {
  await fc.assert(
    fc.asyncProperty(tables, async ({ rows, hasTitle, margin }) => {
      const body = rows.flatMap(([cells, hasGap]) => (hasGap ? [[], cells] : [cells]))
      const grid = [...(hasTitle ? [['Our monsters'], []] : []), HEADER, ...body].map((cells) => [
        ...Array(margin).fill(null),
        ...HEADER.map((_, column) => cells[column] ?? null),
      ])
      const merges = hasTitle ? [`${'ABC'[margin]}1:${'DEF'[margin]}1`] : []
      const outcome = async (file) => {
        const { monsters, badRows } = (await inspect(file)).value
        return { monsters, faults: badRows.map(({ line, fault }) => [line, fault]) }
      }

      const expected = await outcome(Papa.unparse(grid))
      expect(await outcome(Papa.unparse(grid, { delimiter: '\t' }))).toEqual(expected)
      expect(await outcome(JSON.stringify(grid))).toEqual(expected)
      for (const bookType of ['xlsx', 'ods', 'xls'])
        expect(await outcome(workbook({ Sheet: grid }, { bookType, merges }))).toEqual(expected)

      const objects = rows.map(([[name, type, strength, rarity]]) => ({
        name,
        type,
        strength,
        rarity,
      }))
      expect((await outcome(JSON.stringify(objects))).monsters).toEqual(expected.monsters)
    }),
    { numRuns: 40 },
  )
})

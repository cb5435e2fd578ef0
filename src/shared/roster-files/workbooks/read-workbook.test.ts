import { CFB } from '@e965/xlsx'
import { MAX_MONSTERS } from '@game/roster/limits'
import fc from 'fast-check'
import { strFromU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { each, inspect, utf8 } from '../testing/files'
import { sample, workbook } from '../testing/workbooks'

const HEADER = ['Name', 'Type', 'Strength', 'Rarity']
const PIP = ['Pip', 'Bug', 100, 1]

const read = async (file, options = undefined) => (await inspect(file, options)).value
const refusal = async (file, options = undefined) => (await inspect(file, options)).error
const faultsOf = ({ badRows }) => badRows.map(({ line, fault }) => [line, fault])
const withParts = (file, parts) => zipSync({ ...unzipSync(file), ...parts }, { level: 1 })

function compoundFile(stream) {
  const file = CFB.utils.cfb_new()
  CFB.utils.cfb_add(file, stream, Buffer.alloc(100))
  return new Uint8Array(CFB.write(file, { type: 'array' }))
}

describe.each(['xlsx', 'ods', 'xls'])('a workbook that LibreOffice saved as .%s', (extension) => {
  const file = sample(`class.${extension}`)

  it('gives the first shown table, with its formulas’ results and its merged types', async () => {
    const { book, monsters, badRows } = await read(file)
    expect(book).toEqual({
      chosen: 'Class 4 & 5',
      sheets: ['Read me', 'Last year', 'Class 4 & 5', 'Slips'].map((name) => ({
        name,
        hidden: name === 'Last year',
      })),
    })
    expect(badRows).toEqual([])
    expect(monsters.map(Object.values)).toEqual([
      ['Mosskin', 'Grass', 310, 1, ['Mossback']],
      ['Mossback', 'Grass', 480, 3],
      ['Zoé', 'Fire', 1125, 5],
      ['Two  spaces', 'Ice', 395, 2],
      ['007', 'Bug', 200, 2],
      ['火の\n子', 'Fire', 450, 4],
    ])
  })

  it('names errors, dates and fractions by their rows', async () => {
    const reading = await read(file, { sheet: 'slips' })
    expect(each(reading, 'name')).toEqual(['Fine', 'March 5'])
    expect(faultsOf(reading)).toEqual([
      [3, 'error-cell'],
      [4, 'error-cell'],
      [5, 'date-cell'],
      [6, 'bad-strength'],
      [8, 'error-cell'],
    ])
  })

  it('gives any sheet that is asked for, or says why not', async () => {
    expect(each(await read(file, { sheet: '2' }), 'name')).toEqual(['Oldie'])
    expect(await refusal(file, { sheet: '5' })).toEqual({
      code: 'workbook-no-such-sheet',
      value: '5',
      list: 'Read me, Last year, Class 4 & 5, Slips',
    })
  })

  it('is refused when it is cut short', async () => {
    expect(await refusal(file.subarray(0, file.length / 2))).toEqual({ code: 'workbook-damaged' })
  })
})

it.each(['xlsx', 'ods'])('a damaged byte in an .%s file never changes a monster', async (kind) => {
  const file = sample(`class.${kind}`)
  const { monsters } = await read(file)
  await fc.assert(
    fc.asyncProperty(fc.nat(file.length - 1), fc.nat(7), async (at, bit) => {
      const reading = await read(new Uint8Array(file).with(at, file[at] ^ (1 << bit)))
      expect(reading?.monsters ?? monsters).toEqual(monsters)
    }),
    { numRuns: 60 },
  )
})

it.each(['uncalculated.xlsx', 'zeros.xlsx'])('finds the unsaved formulas in %s', async (name) => {
  expect(faultsOf(await read(sample(name)))).toEqual([
    [3, 'unsaved-formula'],
    [4, 'unsaved-formula'],
  ])
})

it('lets a row with a flawed cell be fixed, and minds no flaw in an unused column', async () => {
  const error = { t: 'e', v: 0x2a }
  const file = workbook({
    A: [
      [...HEADER, 'Notes'],
      [...PIP, error],
      ['Pop', 'Bug', error, 1],
    ],
  })
  const fixes = { 3: { 2: '5' } }
  expect(faultsOf(await read(file))).toEqual([[3, 'error-cell']])
  expect(each(await read(file, { fixes }), 'strength')).toEqual([100, 5])
})

it('joins a header of two rows, and takes a tall monster for one', async () => {
  const rows = [['Name', 'Type', 'Numbers'], [null, null, 'Strength', 'Rarity'], PIP, []]
  const merges = ['A1:A2', 'B1:B2', 'C1:D1', 'A3:A4', 'B3:B4', 'C3:C4', 'D3:D4']
  const { monsters, badRows } = await read(workbook({ A: rows }, { merges }))
  expect([monsters.map(Object.values), badRows]).toEqual([[PIP], []])
})

it.each([
  ['an empty sheet', [[]]],
  ['a template that nobody filled in', [HEADER]],
  [
    'a class list',
    [
      ['Pupil', 'Group', 'Age'],
      ['Ana', 'Blue', 9],
    ],
  ],
])('passes over %s', async (_, first) => {
  expect((await read(workbook({ first, second: [HEADER, PIP] }))).book.chosen).toBe('second')
})

it('prefers a sheet’s name to its number, and names an empty sheet', async () => {
  const file = workbook({ Cover: [[]], x: [PIP], 1.5: [PIP] })
  expect((await read(file, { sheet: '1.5' })).book.chosen).toBe('1.5')
  expect(await refusal(file, { sheet: '1' })).toEqual({
    code: 'workbook-empty-sheet',
    value: 'Cover',
  })
})

it('does not count pictures towards the unpacked size', async () => {
  const file = withParts(sample('class.xlsx'), { 'xl/media/a.bmp': new Uint8Array(51 << 20) })
  expect((await read(file)).monsters).toHaveLength(6)
})

describe('a workbook is refused', () => {
  const swollen = () => withParts(sample('class.xlsx'), { 'xl/more.xml': new Uint8Array(51 << 20) })

  function understated() {
    const file = Buffer.from(swollen())
    file.writeUInt32LE(1000, file.lastIndexOf('xl/more.xml') - 22)
    return file
  }

  function repeated(rows) {
    const file = workbook({ A: [PIP] }, { bookType: 'ods' })
    const content = strFromU8(unzipSync(file)['content.xml'])
    const row = `<table:table-row table:number-rows-repeated="${rows}"`
    return withParts(file, { 'content.xml': utf8(content.replace('<table:table-row', row)) })
  }

  it.each([
    ['with a password (.ods)', 'workbook-locked', () => sample('locked.ods')],
    ['with a password (.xls)', 'workbook-locked', () => sample('locked.xls')],
    ['with a password (.xlsx)', 'workbook-locked', () => compoundFile('EncryptedPackage')],
    ['that is from Word', 'roster-is-document', () => compoundFile('WordDocument')],
    ['that is from Numbers', 'roster-is-numbers', () => zipSync({ 'Index/a.iwa': utf8('') })],
    ['that is a zipped CSV file', 'roster-is-archive', () => zipSync({ 'a.csv': utf8('a') })],
    ['that is empty', 'roster-empty', () => workbook({ A: [[]] })],
    ['that unpacks to too much', 'workbook-too-large', swollen],
    ['that understates its size', 'workbook-damaged', understated],
    ['that repeats a row without end', 'workbook-too-large', () => repeated(1e9)],
    ['with too many monsters', 'roster-too-many', () => repeated(MAX_MONSTERS + 1)],
  ])('%s', async (_, code, make) => {
    expect((await refusal(make())).code).toBe(code)
  })
})

it('reads an .xls file whose properties are damaged', async () => {
  const file = new Uint8Array(sample('class.xls')).with(8163, 121)
  expect((await read(file)).monsters).toHaveLength(6)
})

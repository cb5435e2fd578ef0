import { describe, expect, it } from 'vitest'
import { rosterOf } from './read-rows'
import { readText } from './read-text'
import { missingFields } from './reading'
import { each, HEADER, readRows } from './testing/files'

describe('rarities', () => {
  it('come from the rank of the strength when there is no column', () => {
    const { value } = readText('Name,Type,Total\nA,Bug,900\nB,Bug,1\nC,Bug,30\nD,Bug,2\nE,Bug,31')
    expect(each(value, 'rarity')).toEqual([5, 1, 3, 2, 4])
    expect(value.notes).toEqual([{ code: 'rarity-derived' }])
  })

  it('are mapped from another scale', () => {
    const reading = readRows(...[1, 3, 6, 10, 20].map((grade) => `M${grade},Bug,5,${grade}`))
    expect(each(reading, 'rarity')).toEqual([1, 2, 3, 4, 5])
    expect(reading.notes).toEqual([{ code: 'rarity-scale', value: '1', result: '20' }])
  })

  it('are not all remapped for one slip', () => {
    const sound = Array.from({ length: 12 }, (_, at) => `M${at},Bug,5,2`)
    const reading = readRows(...sound, 'Slip,Bug,5,33')
    expect(new Set(each(reading, 'rarity'))).toEqual(new Set([2]))
    expect(reading.badRows).toMatchObject([{ line: 14, fault: 'bad-rarity' }])
  })

  it('are filled in where one is blank', () => {
    const { notes } = readRows('A,Bug,5,1', 'B,Bug,9,')
    expect(notes).toEqual([{ code: 'blank-rarity', line: 3, value: 'B' }])
  })
})

it('notes new types once each, and tells typos from them', () => {
  const reading = readRows('A,Gras,1,1', 'B,cheese,1,1', 'C,CHEESE,1,1', 'D,Fire/Ice,1,1')
  expect(each(reading, 'type')).toEqual(['Gras', 'Cheese', 'Cheese', 'Fire'])
  expect(reading.notes).toMatchObject([
    { code: 'typo', line: 2, result: 'Grass' },
    { code: 'respelled', line: 3 },
    { code: 'new-type', line: 3 },
    { code: 'respelled', line: 4 },
    { code: 'first-type', line: 5 },
  ])
})

describe('repeated names', () => {
  it('are told apart by form', () => {
    const rows = ['Pip,Bug,1,1, ', 'Pip,Bug,1,1,Snowy', 'Pip,Bug,1,1,Giant Pip', 'Al,Bug,1,1,Shy']
    const { value } = readText([`${HEADER},Form`, ...rows].join('\n'))
    expect(each(value, 'name')).toEqual(['Pip', 'Pip (Snowy)', 'Giant Pip', 'Al'])
    expect(value.notes.map(({ line }) => line)).toEqual([3, 4])
  })

  it('are numbered without taking another’s name, or passing the limit', () => {
    const long = 'x'.repeat(80)
    const reading = readRows(
      ...['Pip', 'Pip', 'Pip 2', long, long].map((name) => `${name},Bug,1,1`),
    )
    expect(each(reading, 'name')).toEqual(['Pip', 'Pip 3', 'Pip 2', long, `${long.slice(6)} 2`])
  })
})

describe('a bad row', () => {
  it.each([
    ['no-name', ' ,Bug,1,1'],
    ['long-name', `${'x'.repeat(81)},Bug,1,1`],
    ['no-type', 'Total,,2,2'],
    ['no-strength', 'A,Bug,,1'],
    ...['0', '-4', '3.5', 'lots', 'NaN', '0x10'].map((cell) => ['bad-strength', `A,Bug,${cell},1`]),
    ['huge-strength', 'A,Bug,1e400,1'],
    ['bad-rarity', 'A,Bug,1,shiny'],
    ['unclosed-quote', '"A,Bug,1,1'],
    ['extra-cells', 'A,Bug,1,2,3'],
    ['split-number', 'A,Bug,1,125,3'],
  ])('is listed by line as %s, and costs no other row: %s', (fault, row) => {
    const reading = readRows('"Two\nLines",Bug,1,1', '', row, '"Last",Bug,1,1')
    expect(reading.badRows).toMatchObject([{ line: 5, fault }])
    expect(each(reading, 'name')).toEqual(['Two\nLines', 'Last'])
  })

  it('keeps its line after a cell of many lines', () => {
    const story = `"${'Once, ""upon""\r\n'.repeat(300)}"`
    const { value } = readText(`Name,Story,Type,Total\nA, ${story} ,Bug,1\nB,,Bug,lots\nC,"",Bug,2`)
    expect(each(value, 'name')).toEqual(['A', 'C'])
    expect(value.badRows).toMatchObject([{ line: 303 }])
  })

  it('is not taken for a header or a title', () => {
    expect(readText('A,Bug,lots,x\nB,Bug,1,1\nC,Bug,2,2').value.badRows).toMatchObject([
      { line: 1 },
    ])
  })

  it('stops the roster until it is skipped or fixed', () => {
    const file = `${HEADER}\n"A,Bug,1,1\nB,Bug,2,2`
    expect(rosterOf(readText(file)).error).toEqual({ code: 'roster-bad-row', line: 2 })
    expect(rosterOf(readText(file), { skipBadRows: true }).value).toHaveLength(1)
    const fixes = { 2: readText(file).value.badRows[0].suggestion.fix }
    expect(rosterOf(readText(file, { fixes })).value.map(({ name }) => name)).toEqual(['A', 'B'])
  })
})

describe('columns', () => {
  const FILE = 'No,Critter,Type,Lv 5 HP,Bite\n1,Pip,Bug,40,2\n2,Al,Ice,7,'

  it('that can’t be told are asked for', () => {
    expect(missingFields(readText(FILE).value.columns)).toEqual(['name', 'strength'])
    const twoNames = readText('Old name,New name,Type,Total\nA,B,Bug,1')
    expect(rosterOf(twoNames).error.code).toBe('roster-columns-unclear')
  })

  it('are chosen by heading or number, and summed with a blank as 0', () => {
    const { value } = readText(FILE, { columns: { name: ['critter'], strength: ['lv5 hp+5'] } })
    expect(each(value, 'strength')).toEqual([42, 7])
    expect(value.notes).toContainEqual({ code: 'blank-part', line: 3, value: 'Al' })
  })

  it.each(['Speed', '0', '6'])('that don’t exist are refused: %s', (value) => {
    const { error } = readText(FILE, { columns: { name: [value] } })
    expect(error).toEqual({ code: 'roster-no-such-column', value })
  })
})

describe('families', () => {
  const read = (...rows) =>
    readText(['Name,Evolves into,Type,Total', ...rows.map((row) => `${row},Bug,1`)].join('\n'))
      .value

  it('branch, and leave out unknown names and cycles with a note', () => {
    const reading = read('A,"b, C"', 'B,A', 'C,Nobody', 'D,D', 'E,-')
    expect(each(reading, 'evolvesInto')).toEqual([['B', 'C'], ...Array(4).fill(undefined)])
    expect(reading.notes.slice(1)).toEqual([
      { code: 'cycle', line: 3, value: 'B', result: 'A' },
      { code: 'unknown-evolution', line: 4, value: 'C', result: 'Nobody' },
      { code: 'cycle', line: 5, value: 'D', result: 'D' },
    ])
  })

  it('can be as deep as the roster is long', () => {
    const ring = Array.from({ length: 20_000 }, (_, at) => `M${at},M${(at + 1) % 20_000}`)
    expect(read(...ring).notes.filter(({ code }) => code === 'cycle')).toHaveLength(1)
  })
})

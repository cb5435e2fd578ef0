import { MONSTER_TYPES } from '@game/roster/monster'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readText } from './read-text'
import { each, HEADER, readRows } from './testing/files'

const read = (lines, options = undefined) => readText(lines.join('\n'), options).value
const codes = ({ notes }) => notes.map(({ code }) => code)
const facts = ({ monsters }) => monsters.map((monster) => Object.values(monster).join())
/** The reading once every suggestion is taken. */
function mended(lines) {
  const fixes = read(lines).badRows.map(({ line, suggestion }) => [line, suggestion.fix])
  return read(lines, { fixes: Object.fromEntries(fixes) })
}

it('damaging one row never changes another row’s typed values', () => {
  const row = fc.record({
    type: fc.constantFrom(...MONSTER_TYPES, 'Cheese', 'DNA', 'Gift'),
    strength: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 2000 })),
    rarity: fc.integer({ min: 1, max: 5 }),
  })
  const slip = fc.oneof(
    fc.constantFrom('', '0', '6', '33', '-2', '2.5', '0.125', '1,200', '1.000', '1e99', '"', '?'),
    fc.constantFrom('lots', 'Rare', 'Fire', 'Name', 'Bob, Jr', 'a;b;c', '|', '**x**', '9,9,9'),
    fc.string({ maxLength: 6 }),
  )
  const damage = fc.record({ at: fc.nat(), column: fc.nat(4), slip, removes: fc.nat(2) })
  const layout = fc.record({ isHeaded: fc.boolean(), separator: fc.constantFrom(',', ';', '\t') })
  const rows = fc.array(row, { minLength: 3, maxLength: 12 })

  fc.assert(
    fc.property(
      rows,
      damage,
      layout,
      (rest, { at, column, slip, removes }, { isHeaded, separator }) => {
        const monsters = rest.map((monster, index) => ({ name: `Mossling ${index}`, ...monster }))
        const cells = monsters.map((monster) => Object.values(monster))
        const damaged = at % cells.length
        cells[damaged].splice(column, removes, slip)
        const lines = [...(isHeaded ? [HEADER.split(',')] : []), ...cells]
        const reading = read(lines.map((line) => line.join(separator)))
        expect(reading.monsters).toEqual(expect.arrayContaining(monsters.toSpliced(damaged, 1)))
      },
    ),
    { numRuns: 500 },
  )
})

describe('a rarity outside 1 to 5', () => {
  const rated = (...grades) => [
    HEADER,
    ...grades.map((grade, at) => `M${at},Bug,${at + 10},${grade}`),
  ]

  it.each([
    ['7', '5'],
    ['0', '1'],
    ['44', '4'],
    ['2/5', '2'],
  ])('is its own row’s problem in a short file: %s', (stray, value) => {
    const reading = read(rated(3, 4, stray))
    expect(each(reading, 'rarity')).toEqual([3, 4])
    expect(reading.badRows).toMatchObject([{ line: 4, fault: 'bad-rarity', suggestion: { value } }])
  })

  it('is mapped, or not, when the player says so', () => {
    expect(each(read(rated(2, 4, 6), { convert: { rarity: true } }), 'rarity')).toEqual([1, 3, 5])
    expect(each(read(rated(2, 7, 9), { convert: { rarity: false } }), 'rarity')).toEqual([2])
  })

  it('keeps its place on the scale when another row is bad', () => {
    expect(each(read([...rated(10, 20), ',Bug,5,30']), 'rarity')).toEqual([1, 3])
  })

  it('gives way to the strengths when it is the same in every row', () => {
    const reading = read(rated(9, 9, 9))
    expect(each(reading, 'rarity')).toEqual([1, 3, 5])
    expect(reading.notes).toEqual([{ code: 'one-rarity', value: '9' }])
    expect(each(read(rated(2, 2, 2)), 'rarity')).toEqual([2, 2, 2])
  })
})

describe('strengths', () => {
  const strong = (...all) => ['Name;Type;Strength', ...all.map((cell, at) => `M${at};Bug;${cell}`)]

  it.each([
    [
      ['1.5', '7', '0.4'],
      [15, 70, 4],
    ],
    [
      ['1,25', '7', '0,4'],
      [125, 700, 40],
    ],
    [
      ['1.5', '0.25', '1.125'],
      [1500, 250, 1125],
    ],
    [
      ['33.33333', '66.66667', '100'],
      [333, 667, 1000],
    ],
    [
      ['0.0001', '0.0002'],
      [1, 2],
    ],
  ])('with decimals are scaled alike: %j', (typed, scaled) => {
    const reading = read(strong(...typed))
    expect(each(reading, 'strength')).toEqual(scaled)
    expect(codes(reading)).toContain('scaled')
  })

  it('are not scaled for one decimal, nor when the player says not to', () => {
    expect(each(read(strong(40, 50, '2.5')), 'strength')).toEqual([40, 50])
    const kept = read(strong('1.5', 7, '0.4'), { convert: { strength: false } })
    expect(each(kept, 'strength')).toEqual([7])
  })

  it('don’t become thousands because one lacks its .000', () => {
    expect(each(read(strong('318.000', '405.000', '90.000', 77)), 'strength')).toEqual([
      318, 405, 90, 77,
    ])
    expect(each(read(strong('1.000', '2.000', '3.000', 500)), 'strength')).toEqual([
      1000, 2000, 3000, 500,
    ])
  })

  it.each([
    ['300 HP', '300'],
    ['about 40', '40'],
    ['12O', '120'],
    ['2k', undefined],
    ['10-20', undefined],
    ['-4', undefined],
  ])('that can’t be read have a suggestion only when it is safe: %s', (typed, value) => {
    expect(read(strong(1, 2, typed)).badRows[0].suggestion?.value).toBe(value)
  })

  it('get a note when one giant makes Classic’s catches certain', () => {
    const { notes } = readRows('Ant,Bug,200,2', 'Titan,Rock,900000,5', 'Bee,Bug,300,2')
    expect(notes).toEqual([{ code: 'giant', line: 3, value: 'Titan', result: '99' }])
    expect(readRows('Ant,Bug,9000,2', 'Titan,Rock,9900,5', 'Bee,Bug,8000,3').notes).toEqual([])
  })
})

describe('a comma inside a value', () => {
  it.each([
    [HEADER, 'Ash,Fire,2,400', 'Ash,Fire,2400,4'],
    [HEADER, 'Ash,Fire,2,400,000,3', 'Ash,Fire,2400000,3'],
    ['Name,Type,Strength,Rarity,Evolves into', 'Ash,Fire,2,400,3,Pip', 'Ash,Fire,2400,3,Pip'],
    ['Name,Type,Strength,Rarity,Evolves into', 'Ash, Jr,Fire,24,3,Pip', 'Ash, Jr,Fire,24,3,Pip'],
    ['Name,Type,Strength,Rarity,Evolves into', 'Ash, Jr,Fire,24,3,', 'Ash, Jr,Fire,24,3'],
    [HEADER, 'Ash,imp (red, small),24,3', 'Ash,Imp,24,3'],
    ['', 'Ash,Fire,2,400', 'Ash,Fire,2400,4'],
  ])('is a problem, which its suggestion mends: %s / %s', (header, row, meant) => {
    const lines = [header, row, 'Pip,Bug,40,2']
    expect(facts(read(lines))).toEqual(['Pip,Bug,40,2'])
    expect(facts(mended(lines))).toEqual([meant, 'Pip,Bug,40,2'])
  })

  it('is not taken for a scale or a column when most rows have it', () => {
    for (const header of [HEADER, 'Name,Type,Strength']) {
      expect(each(mended([header, 'A,Bug,1,200', 'B,Bug,3,500']), 'strength')).toEqual([1200, 3500])
    }
  })

  it('is not seen where the next column holds hundreds, or the file has semicolons', () => {
    expect(read(['Name,Type,Strength,Height', 'A,Bug,9,120', 'B,Bug,8,95']).badRows).toEqual([])
    expect(read(['Name;Type;Strength;Rarity', 'A;Bug;1;200', 'B;Bug;3;500']).badRows).toEqual([])
  })
})

describe('without known headings', () => {
  const BODY = ['Bo,Dog,30', 'Mia,Cat,20']

  it.each(['Pip,Cat,Many', 'Pip,Owl,many', 'Pip,Owl,3O', 'Pip,Owl,?', 'Pip,Cat,', ',Cat,x'])(
    'a bad first row is a problem, and not a header: %s',
    (row) => expect(read([row, ...BODY]).badRows).toMatchObject([{ line: 1 }]),
  )

  it('a row taken for headings is quoted, and the player can say otherwise', () => {
    const lines = ['Pip,Owl,Many', ...BODY]
    expect(read(lines).notes).toContainEqual({
      code: 'unknown-header',
      line: 1,
      value: 'Pip, Owl, Many',
    })
    expect(read(lines, { header: false })).toMatchObject({
      firstRow: { line: 1, isHeader: false },
      badRows: [{ line: 1 }],
    })
    expect(each(read(BODY, { header: true }), 'name')).toEqual(['Mia'])
  })

  it('a bad row under unknown headings is still a problem', () => {
    expect(read(['Izena,Mota,Indarra', 'Pip,Cat,Many', ...BODY]).badRows).toMatchObject([
      { line: 2 },
    ])
  })

  it.each([
    [1, 2, 3],
    ['1.', '2.', '3.'],
    ['#1', '#2', '#3'],
    [4, 25, 133],
    [1, 'x', 3],
  ])('row numbers are not used: %s %s %s', (...numbers) => {
    const rows = ['Bo,Dog,90', 'Mia,Cat,20', 'Al,Owl,50'].map((row, at) => `${numbers[at]},${row}`)
    expect(facts(read(rows))).toEqual(['Bo,Dog,90,5', 'Mia,Cat,20,1', 'Al,Owl,50,3'])
  })
})

it('a column that the rows all have is a column, even without a heading', () => {
  const lines = ['Name,Type,Legs', 'Bo,Bug,6,70', 'Mia,Ice,4,120', 'Al,Bug,8,45']
  expect(each(read(lines, { columns: { strength: ['4'] } }), 'strength')).toEqual([70, 120, 45])
  expect(read(lines, { columns: { strength: ['3'] } }).notes).toContainEqual({
    code: 'unheaded',
    value: '4',
  })
})

it('Markdown is taken out of a Markdown table, and only there', () => {
  const names = [
    '***Pip***',
    '[**Al**](a_(b).md)',
    '`Bo`',
    '__Mia__',
    'big_old_Tom',
    'A \\| B',
    '2 * 3 * 4',
  ]
  const reading = read([
    '| **Name** | Type | Total |',
    '|:-|-|-:|',
    ...names.map((name) => `| ${name} | _Bug_ | **5** |`),
  ])
  expect(each(reading, 'name')).toEqual([
    'Pip',
    'Al',
    'Bo',
    'Mia',
    'big_old_Tom',
    'A | B',
    '2 * 3 * 4',
  ])
  expect(new Set(each(reading, 'type'))).toEqual(new Set(['Bug']))
  expect(codes(reading)).toContain('markdown')
  expect(each(readRows('*Star*,Bug,1,1'), 'name')).toEqual(['*Star*'])
})

describe('a fix', () => {
  const CLASS = ['Name,Critter,Type,Strength,Evolves into', 'Ana,Pip,Bug,lots,Al', 'Ben,Al,Bug,9,']

  it('follows a later change of column, and keeps the row’s evolution and original line', () => {
    const reading = read(CLASS, { fixes: { 2: { 3: '5' } }, columns: { name: ['Critter'] } })
    expect(reading.monsters[0]).toMatchObject({ name: 'Pip', strength: 5, evolvesInto: ['Al'] })
    expect(reading.sources[2].text).toBe(CLASS[1])
  })

  it('that renames a monster keeps the links to it', () => {
    const fixes = { 2: { 3: '5' }, 3: { 1: 'Alba' } }
    expect(read(CLASS, { fixes, columns: { name: ['2'] } }).monsters[0].evolvesInto).toEqual([
      'Alba',
    ])
  })

  it('comes with a note that suspects a typo in an evolution', () => {
    const lines = [
      'Name,Type,Total,Evolves into',
      'Egg,Bug,1,Grub; Mothh',
      'Grub,Bug,2,',
      'Moth,Bug,3,',
    ]
    const { fixes } = read(lines).notes.find(({ code }) => code === 'evolution-typo')
    expect(read(lines, { fixes }).monsters[0].evolvesInto).toEqual(['Grub', 'Moth'])
  })
})

describe('a description, a signature and a trick', () => {
  it('are read, and what doesn’t fit is only a note', () => {
    const rows = ['Pip,Bug,4,Shy.,BURN,pounce', `Al,Bug,5,${'la '.repeat(99)},Laser,Sit`]
    const reading = read(['Name,Type,Strength,Description,Signature,Trick', ...rows])
    expect(reading.monsters[0]).toMatchObject({
      description: 'Shy.',
      signature: 'burn',
      trick: 'pounce',
    })
    expect(reading.monsters[1]).toEqual({
      name: 'Al',
      type: 'Bug',
      strength: 5,
      rarity: 4,
      description: `${'la '.repeat(66)}l…`,
    })
    expect(codes(reading).slice(1)).toEqual([
      'long-description',
      'unknown-signature',
      'unknown-trick',
    ])
  })

  it('don’t disturb the guess of the other columns', () => {
    const unknown = read(['Izena,Description,Mota,Indarra', 'Pip,"Fire, mostly",Cat,40'])
    expect(facts(unknown)).toEqual(['Pip,Cat,40,3,Fire, mostly'])
    const typeless = read(['Name,Description,Mota,Strength', 'Pip,"Fire, mostly",Bug,40'])
    expect(each(typeless, 'type')).toEqual(['Bug'])
  })
})

describe('a class’s table', () => {
  it.each(['Power (out of 100)', 'Power (max 500)', 'Power (10-99)'])(
    'is read under %s',
    (power) => {
      const lines = [
        `No.,Name,Type (2),Type (1),${power}`,
        '1,Pip,Ice,Bug,30',
        '2,Moss,Ice,Grass,60',
      ]
      expect(facts(read(lines))).toEqual([
        expect.stringMatching(/^Pip,Bug,30,/),
        expect.stringMatching(/^Moss,Grass,60,/),
      ])
    },
  )

  it('is offered the strength in a mark out of 100', () => {
    const lines = [HEADER, 'Pip,Bug,70/100,1', 'Moss,Grass,8 out of 10,1', 'Fen,Ice,50,2']
    expect(each(mended(lines), 'strength')).toEqual([70, 8, 50])
  })
})

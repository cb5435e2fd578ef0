import { MAX_MONSTERS } from '@game/roster/limits'
import { rosterSchema } from '@game/roster/schema'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readRoster } from './read-roster'
import { each, HEADER, inspect, readRows, utf8, withBytes } from './testing/files'

const ROWS = 'Mössling,Grass,318,2\nEmber Fox,Fire,1125,5\n007,Water,300,1\n'
const CLEAN = `${HEADER}\n${ROWS}`
const ROSTER = [
  { name: 'Mössling', type: 'Grass', strength: 318, rarity: 2 },
  { name: 'Ember Fox', type: 'Fire', strength: 1125, rarity: 5 },
  { name: '007', type: 'Water', strength: 300, rarity: 1 },
]
const separated = (by, text = CLEAN) => text.replaceAll(',', by)
const eachLine = (change, text = CLEAN) => text.replace(/^.+$/gm, change)
const reversed = (line) => line.split(',').reverse().join()
const quoted = (text) => text.replace(/[^,\n]+/g, '"$&"')

describe('an ordinary file gives the same roster as a clean one', () => {
  it.each(
    Object.entries({
      'no header': ROWS,
      'no header, in another order': eachLine(reversed, ROWS),
      semicolons: separated(';'),
      tabs: separated('\t'),
      bars: separated('|'),
      'a sep line': `sep=;\n${separated(';')}`,
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      'bare CR': CLEAN.replaceAll('\n', '\r'),
      'mixed line ends': CLEAN.replace('\n', '\r\n').replace('2\n', '2\r'),
      'a BOM before quotes': `\uFEFF${quoted(CLEAN)}`,
      'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16(),
      'big-endian UTF-16 without a BOM': Buffer.from(CLEAN, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(CLEAN, 'latin1'),
      'separate accents': CLEAN.normalize('NFD'),
      capitals: CLEAN.replace(HEADER, HEADER.toUpperCase()).replace('Fire', 'fIRE'),
      German: `Name,Typ,Stärke,Seltenheit\n${ROWS}`,
      Japanese: `名前,タイプ,強さ,レア度\n${ROWS}`,
      'an unknown language': `Izena,Mota,Indarra,Bakantasuna\n${ROWS}`,
      'longer headings': `Monster name,Type 1,Stat Total,Rarity (1-5)\n${ROWS}`,
      'another order': eachLine(reversed),
      'other columns': `,Local name,${HEADER},Type 2\n${eachLine('9,Zed,$&,Ice', ROWS)}`,
      'a title': `My monsters,,,\nMade on,2024\n\n${CLEAN}`,
      'a title and no header': `My monsters\n${ROWS}`,
      'empty rows and columns': eachLine('$&,,\n,,,,,\n  '),
      'spaces around quotes': separated(' , ', quoted(CLEAN)),
      'a Markdown table': separated(' | ', eachLine(',$&,', `${HEADER}\n---,---,---,---\n${ROWS}`)),
      'decimal points': CLEAN.replace('318,2', '318.0,2.0'),
      'decimal commas': separated(';', ROWS).replace(/;\d+/g, '$&,0'),
      'three decimals': CLEAN.replace(/,\d{3,}/g, '$&.000'),
      'a thousands comma': CLEAN.replace('1125', '"1,125"'),
      'a thousands point': CLEAN.replace('1125', '1.125'),
      'a thousands space': CLEAN.replace('1125', '1\u202F125'),
      'exponents and wide digits': CLEAN.replace('1125', '1.125E+03').replace('318', '３１８'),
      'Excel’s text formula': CLEAN.replace('007', '="007"'),
      'rarities in words and stars': CLEAN.replace(',2', ',Uncommon').replace(',5', ',★★★★★'),
    }),
  )('%s', async (_quirk, file) => {
    expect((await readRoster(typeof file === 'string' ? utf8(file) : file)).value).toEqual(ROSTER)
  })

  it('keeps unusual names', () => {
    const names = ["Far'fetch", 'Nib♀', '#1', 'Bob, Jr', 'Two\nLines', '5" Worm', '"Big" Al']
    const typed = names.map((name) => (/[,\n]/.test(name) ? `"${name}"` : name))
    expect(each(readRows(...typed.map((name) => `${name},Bug,1,1`)), 'name')).toEqual(names)
  })
})

describe('code pages', () => {
  it.each([
    ['windows-1252', 'Zoé’s', '5a6fe99273'],
    ['windows-1250', 'Błysk', '42b379736b'],
    ['windows-1250', 'Příšera', '50f8ed9a657261'],
    ['euc-jp', 'コケ丸', 'a5b3a5b1b4dd'],
    ['windows-1254', 'Işık', '49fefd6b'],
    ['windows-1251', 'Дракон', 'c4f0e0eaeeed'],
    ['shift_jis', 'コケ丸', '835283508adb'],
    ['gb18030', '小火猫', 'd0a1bbf0c3a8'],
    ['big5', '小火貓', 'a470a4f5bfdf'],
    ['euc-kr', '이끼', 'c0ccb3a2'],
  ])('assumes %s from one name, and says so', async (encoding, name, hex) => {
    const { value } = await inspect(withBytes(`${HEADER}\n`, hex, ',Bug,1,1'))
    expect(each(value, 'name')).toEqual([name])
    expect(value.notes).toEqual([{ code: 'encoding', value: encoding }])
  })

  it('finds the one accent at the end of a long file', async () => {
    const rows = `A,Bug,1,1,${'story '.repeat(100)}\n`.repeat(500)
    const { value } = await inspect(Buffer.from(`${HEADER},Story\n${rows}Zoé,Bug,1,1`, 'latin1'))
    expect(each(value, 'name').at(-1)).toBe('Zoé')
  })

  it.each([
    ['macintosh', 'Zoé', '5a6f8e'],
    ['ANSI', 'Zoé’s', '5a6fe99273'],
    ['latin-1', 'Zoé', '5a6fe9'],
    ['utf-8-sig', 'Zoé', 'efbbbf5a6fc3a9'],
    ['cp932', 'コケ丸', '835283508adb'],
    ['cp936', 'Nib♀', '4e6962a1e2'],
    ['cp949', '이끼', 'c0ccb3a2'],
    ['cp950', '小火貓', 'a470a4f5bfdf'],
  ])('takes %s when it is given, without a note', async (encoding, name, hex) => {
    const { value } = await inspect(withBytes('', hex, ',Bug,1,1'), { encoding })
    expect(each(value, 'name')).toEqual([name])
    expect(value.notes).toEqual([{ code: 'no-header' }])
  })

  it.each(['utf-16', 'utf16be'])('takes %s for a big-endian file', async (encoding) => {
    const file = Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()
    expect((await inspect(file, { encoding })).value.monsters).toEqual(ROSTER)
  })

  it('refuses an encoding that does not exist', async () => {
    const { error } = await inspect(CLEAN, { encoding: 'Runes' })
    expect(error).toEqual({ code: 'roster-no-such-encoding', value: 'Runes' })
  })

  it('keeps to UTF-8 when it holds replacement marks', async () => {
    const { value } = await inspect(`${HEADER}\nA\uFFFD\uFFFD,Bug,1,1`)
    expect(value.notes).toEqual([{ code: 'unreadable', line: 2, value: 'A\uFFFD\uFFFD' }])
  })

  it('keeps to UTF-8 when its only marks could pass for Korean', async () => {
    const name = `Thistle${'\uFFFD'.repeat(3)}`
    const { value } = await inspect(`Name,Type,Strength\n${name},Poison,270\nPip,Grass,310\n`)
    expect(each(value, 'name')).toEqual([name, 'Pip'])
  })

  it('says that a damaged file is not UTF-8, and points to the damage once told that it is', async () => {
    const file = withBytes(`${HEADER}\nДракон,Bug,1,1\nA`, 'ff', ',Bug,1,1')
    expect((await inspect(file)).value.notes).toContainEqual(
      expect.objectContaining({ code: 'encoding' }),
    )
    const { value } = await inspect(file, { encoding: 'utf-8' })
    expect(each(value, 'name')).toEqual(['Дракон', 'A\uFFFD'])
    expect(value.notes).toMatchObject([{ code: 'unreadable', line: 3 }])
  })
})

describe('a file that is no roster', () => {
  const rows = (count) => Array.from({ length: count }, (_, at) => `M${at},Bug,1,1`).join('\n')

  it.each([
    ['roster-empty', ''],
    ['roster-empty', '\uFEFF \n,,,\n'],
    ['roster-no-rows', HEADER],
    ['roster-is-picture', readFileSync('resources/icon.png')],
    ['roster-is-picture', '<svg viewBox="0 0 1 1"/>'],
    ['roster-is-document', '%PDF-1.7'],
    ['roster-is-markup', '<html><table>'],
    ['roster-is-binary', new Uint8Array(100)],
    ['roster-too-large', new Uint8Array(20 * 1024 * 1024 + 1)],
    ['roster-too-many', rows(MAX_MONSTERS + 1)],
    ['roster-too-wide', 'a,'.repeat(5000)],
  ])('is refused as %s', async (code, file) => {
    expect((await inspect(file)).error.code).toBe(code)
  })

  it.each(['BMO', 'GIFT', 'MZ', 'BZh', 'Carefree'])(
    'is not one that begins with %s',
    async (name) => {
      expect(each((await inspect(`${name},Bug,1,1\nZoé,Bug,1,1`)).value, 'name')).toEqual([
        name,
        'Zoé',
      ])
    },
  )

  it('is not one that holds exactly the most monsters', async () => {
    expect((await readRoster(utf8(`${HEADER}\n${rows(MAX_MONSTERS)}`))).value).toHaveLength(
      MAX_MONSTERS,
    )
  })
})

describe('no bytes make the reader throw', () => {
  async function expectSound(file) {
    const { value, error } = await inspect(file)
    if (error) expect(error.code).toMatch(/^roster-/)
    else
      expect(value.monsters.length === 0 || rosterSchema.safeParse(value.monsters).success).toBe(
        true,
      )
  }

  it('at random', async () => {
    await fc.assert(fc.asyncProperty(fc.uint8Array({ size: 'large' }), expectSound))
  })

  it.each([
    ['lone quotes', '"\n'],
    ['open quotes', `"${'a'.repeat(200)},Bug,1,1\n`],
    ['stray quotes', `"a${'" x'.repeat(60_000)}\n`],
    ['endless rows', `${'a,'.repeat(99_000)}\n`],
    ['piles of accents', `e${'\u0301\u0316'.repeat(49_000)},Bug,1,1\n`],
  ])('or hang, on megabytes of %s', async (_kind, line) => {
    await expectSound(line.repeat(4_000_000 / line.length))
  })

  it('when they are nearly a roster', async () => {
    const piece = fc.constantFrom(
      ...',,,;\t|"" \n\r\0\'=+.é',
      'Bug',
      '12',
      '3',
      HEADER,
      ROWS,
      'sep=;',
    )
    const text = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''))
    await fc.assert(fc.asyncProperty(text, expectSound), { numRuns: 1000 })
  })
})

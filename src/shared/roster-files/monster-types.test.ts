import { MONSTER_TYPES } from '@game/roster/monster'
import { expect, it } from 'vitest'
import { readType } from './facts'
import { readText } from './read-text'
import { each, HEADER } from './testing/files'

const read = (types, options = undefined, header = HEADER) =>
  readText([header, ...types.map((type, at) => `M${at},"${type}",40,1`)].join('\n'), options).value
const typesOf = (...types) => each(read(types), 'type')

it.each([
  [
    'Nom du monstre,Type principal,Force,Rareté',
    'Insecte Dragon Électrik Combat Feu Fée Spectre Plante Sol Glace Normal Poison Psy Roche Eau',
  ],
  [
    'Nombre,Tipo,Fuerza total,Rareza',
    'Bicho Dragón Eléctrico Lucha Fuego Hada Fantasma Planta Tierra Hielo Normal Veneno Psíquico Roca Agua',
  ],
  [
    'Monstername,Typ,Stärke,Seltenheit',
    'Käfer Drache Elektro Kampf Feuer Fee Geist Pflanze Boden Eis Normal Gift Psycho Gestein Wasser',
  ],
  [
    'Nome do monstro,Tipo,Força,Raridade',
    'Inseto Dragão Elétrico Lutador Fogo Fada Fantasma Grama Terra Gelo Normal Venenoso Psíquico Pedra Água',
  ],
  [
    'Имя существа,Тип,Общая сила,Редкость',
    'Жук Дракон Электрический Боевой Огонь Фея Призрак Трава Земля Лед Обычный Яд Психический Камень Вода',
  ],
  [
    'キャラ名,タイプ１,合計値,レア度',
    'むし ドラゴン でんき かくとう ほのお フェアリー ゴースト くさ じめん こおり ノーマル どく エスパー いわ みず',
  ],
  [
    '캐릭터 이름,주 타입,능력치 합계,희귀도',
    '벌레 드래곤 전기 격투 불꽃 페어리 고스트 풀 땅 얼음 노말 독 에스퍼 바위 물',
  ],
  ['精灵名称,主属性,力量值,稀有度', '虫 龙 电 格斗 火 妖精 幽灵 草 地面 冰 一般 毒 超能力 岩石 水'],
])('understands the headings %s, and that language’s types', (header, types) => {
  const reading = read(types.split(' '), {}, header)
  expect(each(reading, 'type')).toEqual(MONSTER_TYPES)
  // Without a note about unknown headings, it was they that gave the columns.
  expect(new Set(reading.notes.map(({ code }) => code))).not.toContain('unknown-header')
  expect(reading.columns).toMatchObject({ name: [0], type: [1], strength: [2], rarity: [3] })
})

it('looks past the word for “type”', () => {
  expect(new Set(typesOf('Fire-type', 'Tipo Fuego', 'ほのおタイプ', '火系', '불꽃 타입'))).toEqual(
    new Set(['Fire']),
  )
})

it('only asks about a foreign type that is also an English word', () => {
  const reading = read(['Gift', 'Ice'])
  expect(each(reading, 'type')).toEqual(['Gift', 'Ice'])
  expect(reading.notes).toMatchObject([{ code: 'typo', result: 'Poison' }])
})

it('says what it translates, and can be told not to', () => {
  expect(read(['Eau']).notes).toEqual([
    { code: 'translated', line: 2, value: 'Eau', result: 'Water' },
  ])
  expect(read(['Eau'], { convert: { type: false } })).toMatchObject({
    monsters: [{ type: 'Eau' }],
    notes: [{ code: 'new-type' }],
  })
})

it('keeps a type’s capitals, and says when it changes them', () => {
  const reading = read(['dna', 'DNA', 'DNA', 'SciFi', 'WATER'])
  expect(each(reading, 'type')).toEqual(['DNA', 'DNA', 'DNA', 'SciFi', 'Water'])
  expect(reading.notes.filter(({ code }) => code === 'respelled')).toMatchObject([
    { line: 2, value: 'dna', result: 'DNA' },
    { line: 6, value: 'WATER', result: 'Water' },
  ])
  expect(readType('dna', ['Bug', 'DNA']).value).toBe('DNA')
})

it('leaves out brackets and second types, and says so', () => {
  const reading = read(['imp (cave, red)', 'Imp（森）', 'Imp/Elf', '(Imp)'])
  expect(new Set(each(reading, 'type'))).toEqual(new Set(['Imp']))
  expect(reading.notes).toContainEqual({
    code: 'type-remark',
    line: 2,
    value: 'imp (cave, red)',
    result: 'Imp',
  })
  expect(reading.notes).toContainEqual({
    code: 'first-type',
    line: 4,
    value: 'Imp/Elf',
    result: 'Imp',
  })
})

it.each([
  [
    ['Watre', 'Ice', 'Watre'],
    ['Water', 'Ice', 'Water'],
  ],
  [
    ['Robot', 'Robbot', 'Robot'],
    ['Robot', 'Robot', 'Robot'],
  ],
  [
    ['Feuer', 'Waser'],
    ['Fire', 'Water'],
  ],
])('mends a typo on all its lines at once: %j', (typed, meant) => {
  const { fixes } = read(typed).notes.find(({ code }) => code === 'typo')
  expect(each(read(typed, { fixes }), 'type')).toEqual(meant)
})

import { once } from '@game/lib/once'
import { FIELDS, type Field } from './reading'

const LONGEST = 100

/** The headings of each field, the most telling first. */
const HEADINGS: Readonly<Record<Field, string>> = {
  name: `name names nom nombre nome naam namn navn nimi nazwa imię jméno název név nume isim ad adı
    nama tên имя название ім'я назва όνομα שם الاسم اسم 名前 なまえ 名称 名稱 名字 姓名 이름
    english-name name-en monster monsters monstre monstruo monstro mostro creature pokemon
    species character`,
  type: `type types primary-type main-type typ tipo tipos tyyppi típus tip tür tipe soort loại тип
    τύπος סוג النوع نوع タイプ 类型 類型 타입 유형 element elements elemento элемент стихия 属性 屬性
    속성 kind art`,
  strength: `strength stärke staerke force fuerza força forza kracht sterkte styrka styrke voima siła
    síla erő putere güç kekuatan sức-mạnh сила δύναμη כוח القوة قوة 強さ つよさ 力量 强度 強度 实力 힘
    강함 total base-total base-stat-total total-stats stat-total total-points bst gesamt totale totaal
    summe suma sum всего сумма 合計 合计 总和 種族値 种族值 합계 총합 power kraft puissance poder potenza
    moc мощь 战斗力 戦闘力 전투력`,
  rarity: `rarity rareness seltenheit rareté rareza raridade rarità zeldzaamheid sällsynthet
    sjældenhed sjeldenhet harvinaisuus rzadkość vzácnost ritkaság raritate nadirlik kelangkaan độ-hiếm
    редкость рідкість σπανιότητα נדירות الندرة レア度 レアリティ 珍しさ 稀有度 희귀도 레어도 stars`,
  form: `form forme forma formular vorm форма フォルム すがた 形态 形態 폼 form-name variant variante`,
  evolvesInto: `evolves-into evolves-to evolves evolution evolutions next-evolution entwickelt-sich-zu
    entwicklung évolue-en evoluciona-a evoluciona-en evolución evolui-para evolução evolve-in evoluzione
    evolueert-naar эволюция 進化先 進化 进化 진화`,
}

/** Words that give a longer heading away, as in "Monster name" or "4D total". */
const KEYWORDS: Partial<Record<Field, RegExp>> = {
  name: /(^| )(name|nom|nombre|nome|naam)( |$)/,
  type: /(^| )(type|typ|tipo|element)( 1)?$|^(type|typ|tipo) (de|du|del|of) /,
  strength: /(^| )(strength|total)( |$)/,
  rarity: /(^| )rarity( |$)/,
}

/** Lower case, without accents, with single spaces between words. */
export function plainWords(heading: string): string {
  return heading
    .slice(0, LONGEST)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

/** "Type 1", "type_I" and "Type (main)" all say "type". */
const keyOf = (heading: string): string =>
  plainWords(heading.slice(0, LONGEST).replace(/(?<=.)\(\D*\)|\(1\D+\d+\)/, '')).replace(
    / ?1$| i$| /g,
    '',
  )

const knownHeadings = once(
  () =>
    new Map(
      FIELDS.flatMap((field) =>
        HEADINGS[field]
          .split(/\s+/)
          .map((heading, rank) => [keyOf(heading), { field, rank }] as const),
      ),
    ),
)

/** The columns whose headings suit the field best. More than one means that it can't be told. */
export function columnsHeaded(field: Field, headings: readonly string[]): number[] {
  const ranks = headings.map((heading) => {
    const known = knownHeadings().get(keyOf(heading))
    if (known) return known.field === field ? known.rank : Infinity
    return KEYWORDS[field]?.test(plainWords(heading)) ? knownHeadings().size : Infinity
  })
  const best = ranks.reduce((least, rank) => Math.min(least, rank), Infinity)
  return best === Infinity ? [] : [...ranks.keys()].filter((column) => ranks[column] === best)
}

/** How many fields a row has a heading for. */
export function countHeadings(cells: readonly string[]): number {
  const filled = cells.filter(Boolean)
  return filled.length < 2
    ? 0
    : FIELDS.filter((field) => columnsHeaded(field, filled).length).length
}

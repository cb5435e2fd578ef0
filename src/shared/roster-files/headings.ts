import { once } from '@game/lib/once'
import { FIELDS, TOUCH_FIELDS, type Field } from './reading'

const LONGEST = 100

/** The headings of each field, the most telling first. */
const HEADINGS: Readonly<Record<Field, string>> = {
  name: `monster-name nom-du-monstre nombre-del-monstruo monstername nome-do-monstro имя-монстра
    モンスター名 몬스터-이름 怪物名称 name names nom nombre nome naam namn navn nimi nazwa imię jméno název név nume isim ad adı
    nama tên имя название ім'я назва όνομα שם الاسم اسم 名前 なまえ 名称 名稱 名字 姓名 이름
    english-name name-en monster monsters monstre monstruo monstro mostro creature pokemon
    species character créature criatura kreatur монстр существо モンスター 몬스터 怪物 怪兽`,
  type: `type types primary-type main-type typ tipo tipos tyyppi típus tip tür tipe soort loại тип
    τύπος סוג النوع نوع タイプ 类型 類型 타입 유형 element elements elemento элемент стихия 属性 屬性
    속성 kind art вид 種類 种类 종류`,
  strength: `strength stärke staerke force fuerza força forza kracht sterkte styrka styrke voima siła
    síla erő putere güç kekuatan sức-mạnh сила δύναμη כוח القوة قوة 強さ つよさ 力量 强度 強度 实力 힘
    강함 total base-total base-stat-total total-stats stat-total total-points bst gesamt totale totaal
    summe suma sum всего сумма 合計 合计 总和 種族値 种族值 합계 총합 power kraft puissance poder potenza
    moc мощь 战斗力 戦闘力 전투력 potencia 力 ちから パワー 파워 능력치`,
  rarity: `rarity rareness seltenheit rareté rareza raridade rarità zeldzaamheid sällsynthet
    sjældenhed sjeldenhet harvinaisuus rzadkość vzácnost ritkaság raritate nadirlik kelangkaan độ-hiếm
    редкость рідкість σπανιότητα נדירות الندرة レア度 レアリティ 珍しさ 稀有度 희귀도 레어도 stars étoiles estrellas sterne
    estrelas звёзды 星级 별`,
  form: `form forme forma formular vorm форма フォルム すがた 形态 形態 폼 모습 형태 form-name variant variante`,
  evolvesInto: `evolves-into evolves-to evolves evolution evolutions next-evolution entwickelt-sich-zu
    entwicklung évolue-en evoluciona-a evoluciona-en evolución evolui-para evolução evolve-in evoluzione
    evolueert-naar эволюция 進化先 進化 进化 진화 эволюционирует-в превращается-в しんか 進化後 进化为 进化成 진화형
    évolue-vers evolui-em`,
  description: `description descripción beschreibung descrição descrizione описание 説明 せつめい 설명
    描述 说明 简介`,
  signature: `signature signature-move attaque-signature ataque-especial spezialattacke golpe-especial
    spezialzug коронный-приём 必殺技 필살기 绝招`,
  trick: 'trick ruse astuce truco truque трюк уловка トリック 특기 特技',
}

/** Words that give a longer heading away, as in "Monster name" or "4D total". */
const KEYWORDS: Partial<Record<Field, RegExp>> = {
  name: /(^| )(name|nom|nombre|nome|naam|имя|название)( |$)|(名|名前|なまえ|名称|名字|이름|몬스터명)$/,
  type: /(^| )(type|typ|tipo|element|тип)( 1)?$|^(type|typ|tipo) (de|du|del|des|do|of) |^(type|tipo) principal$|^(haupttyp|тип монстра)$|(タイフ|属性|类型|타입|속성) ?1?$/,
  strength:
    /(^| )(strength|total|force|fuerza|starke|forca|сила)( |$)|合計|強さ|总和|力量|합계|총합/,
  rarity: /(^| )(rarity|rarete|rareza|seltenheit|raridade|редкость)( |$)|レア度|稀有度|희귀도/,
}

/** Lower case, without accents, with single spaces between words. */
export function plainWords(heading: string): string {
  return heading
    .slice(0, LONGEST)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

/** A hint on how to fill a column in, as in "(main)", "(1-5)" or "(out of 100)". "(2)" is none. */
const HINT = /(?<=.)\((?!\d\))[^()]*\)/

/** "Type 1", "type_I" and "Type (main)" all say "type". */
const keyOf = (heading: string): string =>
  plainWords(heading.slice(0, LONGEST).replace(HINT, '')).replace(/ ?1$| i$| /g, '')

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

/** A description or a move says nothing about the other columns. */
const TELLING_FIELDS = FIELDS.filter((field) => !TOUCH_FIELDS.some((touch) => touch === field))

/** How many of the telling fields a row has a heading for. */
export function countHeadings(cells: readonly string[]): number {
  const filled = cells.filter(Boolean)
  return filled.length < 2
    ? 0
    : TELLING_FIELDS.filter((field) => columnsHeaded(field, filled).length).length
}

import { once } from '@game/lib/once'
import { MONSTER_TYPES, type StandardType } from '@game/roster/monster'
import { plainWords } from './headings'

/** Each language's words for the types, in the order of `MONSTER_TYPES`. */
const WORDS = {
  fr: `insecte, dragon, électrik/électrique/électricité, combat, feu, fée, spectre/fantôme,
    plante/herbe, sol/terre, glace, normal, poison, psy/psychique, roche, eau`,
  es: `bicho/insecto, dragón, eléctrico, lucha, fuego, hada, fantasma, planta/hierba, tierra, hielo,
    normal, veneno, psíquico, roca, agua`,
  de: `käfer/insekt, drache, elektro, kampf, feuer, fee, geist, pflanze/gras, boden/erde, eis,
    normal, gift, psycho, gestein/fels, wasser`,
  pt: `inseto, dragão, elétrico, lutador/luta, fogo, fada, fantasma, planta/grama, terra/terrestre,
    gelo, normal, venenoso/veneno, psíquico, pedra/rocha, água`,
  ru: `жук/насекомое, дракон/драконий, электро/электричество/электрический, бой/боевой/боец,
    огонь/огненный, фея/волшебный, призрак/призрачный, трава/травяной, земля/земляной, лёд/ледяной,
    обычный/нормальный, яд/ядовитый, пси/психо/психический, камень/каменный, вода/водный/водяной`,
  ja: `むし/ムシ/虫, ドラゴン/竜, でんき/デンキ/電気, かくとう/格闘, ほのお/ホノオ/炎/火, フェアリー/妖精,
    ゴースト/おばけ/幽霊, くさ/クサ/草, じめん/地面, こおり/氷, ノーマル, どく/毒, エスパー, いわ/岩, みず/ミズ/水`,
  ko: `벌레, 드래곤/용, 전기, 격투, 불꽃/불, 페어리/요정, 고스트/유령, 풀, 땅, 얼음, 노말/노멀, 독,
    에스퍼/초능력, 바위, 물`,
  zh: `虫/蟲, 龙/龍, 电/電, 格斗/格鬥, 火, 妖精, 幽灵/幽靈, 草, 地面, 冰, 一般/普通, 毒, 超能力/超能,
    岩石/岩, 水`,
}

/** These also mean something else, so one may be a player's own type. "Sol" is Spanish for sun. */
const DOUBTFUL = new Set(['combat', 'fee', 'gift', 'gras', 'sol', 'spectre', 'terra'])

/** "Fire type", "Tipo Fuego" and "火属性" all name a type. */
const AFFIX = /^(type|typ|tipo|тип) | (type|typ|тип)$| ?(タイフ|属性|系|타입|속성)$/

interface TypeWord {
  readonly type: StandardType
  readonly languages: readonly string[]
  readonly isDoubtful: boolean
}

/** By their plain spelling. */
export const typeWords = once((): ReadonlyMap<string, TypeWord> => {
  const words = new Map<string, TypeWord>()
  for (const [language, list] of Object.entries({ en: MONSTER_TYPES.join(), ...WORDS })) {
    const spellings = list.split(',')
    for (const [place, type] of MONSTER_TYPES.entries()) {
      for (const word of spellings[place]?.split('/').map(plainWords) ?? []) {
        const languages = [...(words.get(word)?.languages ?? []), language]
        words.set(word, { type, languages, isDoubtful: DOUBTFUL.has(word) })
      }
    }
  }
  return words
})

/** Only letters are looked up: "Fire 🔥" is a type of the player's own. */
export const typeWordOf = (typed: string): TypeWord | undefined =>
  /^[\p{L}\p{M} -]+\.?$/u.test(typed)
    ? typeWords().get(plainWords(typed).replace(AFFIX, ''))
    : undefined

const KATAKANA = /[ァ-ヶ]/g
const KATAKANA_TO_HIRAGANA = 'ぁ'.charCodeAt(0) - 'ァ'.charCodeAt(0)
const SPELLINGS: Readonly<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae', ё: 'е' }

/**
 * Text as a search compares it. Case, width, Latin accents and the two kinds of kana don't count.
 * The marks that make й and が letters of their own do. Hangul is taken apart, so that a syllable
 * matches while it is still being typed.
 */
export const searchable = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ßœæё]/g, (letter) => SPELLINGS[letter] ?? letter)
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
    .replace(/[\p{Script=Latin}\p{Script=Hangul}]\p{M}*/gu, (letter) =>
      letter.normalize('NFD').replace(/\p{M}/gu, ''),
    )

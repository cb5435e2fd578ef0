import { PLACEHOLDER } from '@shared/locales/language'
import { expect } from '@playwright/test'
import { textsIn } from '../../scripts/languages/characters'
import { languages } from '../../scripts/languages/languages'
import { allText } from './pseudo-language'

/** Changes the language as the list in Settings does, but with nothing opened over the screen. */
export async function switchTo(game, code) {
  await game.page.evaluate((wanted) => {
    const { $pinia } = document.querySelector('#app').__vue_app__.config.globalProperties
    return $pinia._s.get('language').choose(wanted)
  }, code)
  await expect(game.page.locator('html')).toHaveAttribute('lang', code)
}

const textsOf = (code) => textsIn(languages.read(code).messages)

/** The wording between the placeholders, where it is long enough to know a message by. */
const phrasesIn = (text) =>
  text
    .split(PLACEHOLDER)
    .filter((part, place) => place % 2 === 0 && (part === text || /\w{2} \w{2}/.test(part)))

/** Gives a function that lists what a page still shows or speaks in English. */
export function englishFinder(code) {
  const translated = textsOf(code).join('\n')
  const phrases = textsOf('en')
    .flatMap(phrasesIn)
    .filter((phrase) => !translated.includes(phrase.trim()))
  const isEnglish = (text) =>
    phrases.some((phrase) => (phrase.includes(' ') ? text.includes(phrase) : text === phrase))
  return async (game) => {
    const texts = new Set((await game.page.evaluate(allText)).map((text) => text.trim()))
    return [...texts].filter((text) => !game.typed.includes(text) && isEnglish(text))
  }
}

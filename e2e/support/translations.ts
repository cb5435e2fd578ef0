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

const ENGLISH = new Set(textsOf('en'))
/** The wording between placeholders, where it is long enough to know a message by. */
const PHRASES = [...ENGLISH]
  .map((text) => text.split(PLACEHOLDER))
  .flatMap((parts) => (parts.length > 1 ? parts.filter((part) => /\w{2} \w{2}/.test(part)) : []))
const translations = new Map()

/** What the page still shows or speaks in English, where the language has other words for it. */
export async function englishIn(game, code) {
  if (!translations.has(code)) translations.set(code, textsOf(code).join('\n'))
  const isLeftOver = (words) => !translations.get(code).includes(words.trim())
  const texts = new Set((await game.page.evaluate(allText)).map((text) => text.trim()))
  return [...texts]
    .filter((text) => !game.typed.includes(text))
    .filter((text) =>
      ENGLISH.has(text)
        ? isLeftOver(text)
        : PHRASES.some((phrase) => text.includes(phrase) && isLeftOver(phrase)),
    )
}

export const menuOf = (game) =>
  game.app.evaluate(({ Menu }) => {
    const labelsOf = ({ items }) =>
      items.flatMap(({ label, submenu }) => [label, ...(submenu ? labelsOf(submenu) : [])])
    return labelsOf(Menu.getApplicationMenu())
  })

/** The fonts that Chromium had to take from the system to draw the page. */
export async function systemFontsIn(game) {
  await game.settle()
  const devTools = await game.page.context().newCDPSession(game.page)
  const { root } = await devTools.send('DOM.getDocument', { depth: -1 })
  await devTools.send('DOM.enable')
  await devTools.send('CSS.enable')
  const { nodeIds } = await devTools.send('DOM.querySelectorAll', {
    nodeId: root.nodeId,
    selector: 'body :not(svg *)',
  })
  const used = await Promise.all(
    nodeIds.map((nodeId) => devTools.send('CSS.getPlatformFontsForNode', { nodeId })),
  )
  await devTools.detach()
  const fonts = used.flatMap(({ fonts }) => fonts).filter(({ isCustomFont }) => !isCustomFont)
  return [...new Set(fonts.map(({ familyName }) => familyName))]
}

import { expect } from '@playwright/test'
import { PSEUDO } from '@shared/locales/language'
import { readFileSync } from 'node:fs'
import { accented, CLOSING_MARK, OPENING_MARK } from '../../src/main/languages/pseudo'

const MARKS = `[${OPENING_MARK}${CLOSING_MARK}]*`

const BUILT_IN_NAMES = readFileSync(new URL('../../resources/pm.csv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((row) => row.split(',')[0])

/** The game's own name, what `Intl` writes in dates and lists, and a journey's long names. */
const NEVER_TRANSLATED = /Grassy Fields|\d+ [A-Z][a-z]{2,3} \d{4}|\b(and|[ap]m)\b|\b([A-Z])\2+\b/g

/** What an English name or pattern finds, whether or not its words are in the pseudo-language. */
function eitherLanguage(name, exact) {
  const isText = typeof name === 'string'
  const source = isText ? name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&') : name.source
  // A mark may stand before any character. Escapes are kept whole, and syntax is passed over.
  const pattern = source.replace(/\\.|[^$()*+?^|]/g, (token) =>
    /^[a-z]$/i.test(token)
      ? `(?:${MARKS}(?:${token}|${accented(token)}+))`
      : `(?:${MARKS}${token})`,
  )
  const whole = isText && exact ? `^\\s*${pattern}$` : pattern
  return new RegExp(whole.replace(/\$$/, `${MARKS}\\s*$`))
}

/** Lets a journey that is written in English find its way in the pseudo-language. */
export function findByEnglishNames(page) {
  const [getByRole, getByText] = [page.getByRole.bind(page), page.getByText.bind(page)]
  page.getByRole = (role, { name, exact, ...options } = {}) =>
    getByRole(role, { ...options, name: name && eitherLanguage(name, exact) })
  page.getByText = (text, { exact } = {}) => getByText(eitherLanguage(text, exact))
}

/** All that is shown or spoken. Runs in the page. */
export function allText() {
  const spoken = [
    'alt',
    'aria-description',
    'aria-label',
    'aria-roledescription',
    'aria-valuetext',
    'placeholder',
    'title',
  ]
  return [...document.body.querySelectorAll(':not([translate=no], [translate=no] *)')].flatMap(
    (element) => [
      ...spoken.flatMap((attribute) => element.getAttribute(attribute) ?? []),
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
    ],
  )
}

/**
 * Messages that are cut short by a box that hides what overflows, with or without an ellipsis, or
 * that spill out of their button. What can be scrolled into view is whole. Runs in the page.
 */
function cutMessages(names) {
  // A name may end in an ellipsis. In the pseudo-language, a message is known by its accents.
  const isMessage = (text) =>
    document.documentElement.lang === 'en-XA'
      ? /[À-ỿ]/.test(text)
      : /\p{L}/u.test(text) && !names.includes(text.trim())
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body

  function isCut(line, element, axis) {
    const { overflowX, overflowY, overflowClipMargin, position } = getComputedStyle(element)
    const overflow = axis === 'x' ? overflowX : overflowY
    if (overflow === 'auto' || overflow === 'scroll') return false
    const { x, y, width, height } = element.getBoundingClientRect()
    const margin = overflow === 'clip' ? parseFloat(overflowClipMargin) || 0 : 0
    const box = new DOMRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin)
    // A line's box is taller than its letters.
    const slack = line.height / 4
    const isOutside =
      axis === 'x'
        ? line.left < box.left - 1 || line.right > box.right + 1
        : line.top < box.top - slack || line.bottom > box.bottom + slack
    if (isOutside && (overflow !== 'visible' || element.matches('button'))) return true
    const isLast = element === scope || position === 'fixed'
    return !isLast && isCut(line, element.parentElement, axis)
  }

  const linesOf = (node) => {
    const range = new Range()
    range.selectNodeContents(node)
    return [...range.getClientRects()].filter(({ width }) => width > 0)
  }

  return (
    [...scope.querySelectorAll('*')]
      .filter((element) =>
        element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
      )
      // Text for screen readers alone is kept in a box of one pixel.
      .filter((element) => !element.closest('.for-readers') && element.offsetWidth !== 1)
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && isMessage(node.data))
      .filter((node) =>
        linesOf(node).some((line) =>
          ['x', 'y'].some((axis) => isCut(line, node.parentElement, axis)),
        ),
      )
      .map((node) => node.data.trim())
  )
}

/** Text with a word in plain letters that is not a monster's name, or one of `typed`. */
export async function unmarkedText(game, typed = []) {
  const names = [...typed, ...BUILT_IN_NAMES].toSorted((a, b) => b.length - a.length)
  const ours = (text) =>
    names.reduce((rest, name) => rest.replaceAll(name, ' '), text).replace(NEVER_TRANSLATED, ' ')
  const texts = new Set(await game.page.evaluate(allText))
  // One letter alone is a key of the keyboard.
  return [...texts].filter((text) => /[a-z]{2}/i.test(ours(text)))
}

export const cutText = (game) => game.page.evaluate(cutMessages, [...game.typed, ...BUILT_IN_NAMES])

/** Every word comes from the catalogue, and is there to be read in full. */
export async function expectTranslatable(game) {
  await expect(game.page.locator('html')).toHaveAttribute('lang', PSEUDO)
  expect.soft(await unmarkedText(game, game.typed), 'text outside the catalogue').toEqual([])
  expect.soft(await cutText(game), 'messages cut short').toEqual([])
}

import { expect } from '@playwright/test'
import { PSEUDO } from '@shared/locales/language'
import axe from 'axe-core'
import { expectTranslatable } from './pseudo-language'

/** Text that is cut off at the side by its own box or by the window. Runs in the page. */
function clippedText() {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const isClipped = (element) => {
    const { left, right } = element.getBoundingClientRect()
    const overflows = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 2
    const shortened = getComputedStyle(element).textOverflow === 'ellipsis'
    return left < -1 || right > innerWidth + 1 || (overflows && !shortened)
  }
  return [...scope.querySelectorAll('h1, h2, h3, p, button, label, th, td, .pill')]
    .filter((element) => element.checkVisibility() && element.textContent.trim())
    .filter((element) => !element.closest('.for-readers, [aria-hidden="true"]'))
    .filter(isClipped)
    .map((element) => element.textContent.trim())
}

/** Runs in the page. */
async function axeViolations() {
  const { violations } = await window.axe.run({
    preload: false,
    rules: { 'target-size': { enabled: true } },
    // Describing every element that passes takes longer than checking it.
    resultTypes: ['violations'],
  })
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  )
}

/** No clipped text, and in the pseudo-language none that is outside the catalogue. */
export async function expectLayoutHolds(game) {
  await game.settle()
  expect(await game.page.evaluate(clippedText), 'clipped text').toEqual([])
  if (game.language === PSEUDO) await expectTranslatable(game)
}

/** No axe violation, no clipped text, and focus on a control. */
export async function expectAccessible(game) {
  await expectLayoutHolds(game)
  // axe compares a control's name with its words, which the pseudo-language stretches differently.
  if (game.language === PSEUDO) return
  if (await game.page.evaluate(() => !window.axe)) await game.page.evaluate(`${axe.source}; null`)
  expect(await game.page.evaluate(axeViolations)).toEqual([])
  await expect(game.page.locator(':focus')).toHaveCount(1)
}

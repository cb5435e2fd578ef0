import { PSEUDO } from '@shared/locales/language'
import { startClassic } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { cutText, unmarkedText } from './support/pseudo-language'

test('the pseudo-language reaches main, and shows up bare and clipped text', async ({ launch }) => {
  const game = await launch({ settings: BRISK, language: PSEUDO })
  const menu = await game.app.evaluate(({ Menu }) => {
    const labelsOf = ({ items }) =>
      items.flatMap(({ label, submenu }) => [label, ...(submenu ? labelsOf(submenu) : [])])
    return labelsOf(Menu.getApplicationMenu())
  })
  expect(menu).toContainEqual(expect.stringMatching(/^‹Š+é+ť+í+ñ+ğ+š+…›$/))
  await game.settle()
  expect([await unmarkedText(game), await cutText(game)]).toEqual([[], []])

  await game.button('Settings').evaluate((button) => button.setAttribute('aria-label', 'Spoken'))
  await game.heading('New trainer').evaluate((heading) => heading.append('Shown'))
  expect((await unmarkedText(game)).toSorted()).toEqual(['Shown', 'Spoken'])

  const tagline = game.text('Catch, keep and set free')
  for (const style of [
    'width: 3em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis',
    'width: 8em; height: 1.5em; overflow: hidden',
  ]) {
    await tagline.evaluate((line, style) => (line.style.cssText = style), style)
    expect(await cutText(game)).toEqual([(await tagline.textContent()).trim()])
  }
})

for (const name of ['\u202eRay', '\u2069\u202eRay', 'نور 7']) {
  test(`the name ${encodeURI(name)} can’t turn its sentence around`, async ({ game }) => {
    await startClassic(game, name)
    const lefts = await game.heading(/’s camp/).evaluate((heading) => {
      const text = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT).nextNode()
      const leftOf = (at) => {
        const range = new Range()
        range.setStart(text, at)
        range.setEnd(text, at + 1)
        return range.getBoundingClientRect().left
      }
      const ours = text.data.indexOf('’s camp')
      return [ours - 2, ours, ours + 1, ours + 3, ours + 6].map(leftOf)
    })
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b))
  })
}

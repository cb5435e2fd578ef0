import { PSEUDO } from '@shared/locales/language'
import { languages } from '../scripts/languages/languages'
import { readJson, trainerFolders } from './saves/support'
import { expectAccessible } from './support/accessibility'
import { startClassic } from './support/classic'
import { movesOf, openDuel, playBy } from './support/duel-stage'
import { BRISK, expect, test } from './support/fixtures'
import { cutText, unmarkedText } from './support/pseudo-language'
import { englishIn, menuOf, systemFontsIn } from './support/translations'

test('the pseudo-language reaches main, and shows up bare and clipped text', async ({ launch }) => {
  const game = await launch({ settings: BRISK, language: PSEUDO })
  expect(await menuOf(game)).toContainEqual(expect.stringMatching(/^‹Š+é+ť+í+ñ+ğ+š+…›$/))
  await game.settle()
  expect([await unmarkedText(game), await cutText(game)]).toEqual([[], []])

  await game.heading('New trainer').evaluate((heading) => heading.append('☃'))
  expect(await systemFontsIn(game)).not.toEqual([])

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

const html = (game) => game.page.locator('html')
const radio = (game, name) => game.page.getByRole('radio', { name, exact: true })
const wordsOf = (code) => languages.read(code).messages

test('the first screen offers every language, and the choice outlasts a launch in another', async ({
  launch,
}) => {
  const first = await launch({ settings: BRISK })
  await first.page.getByRole('textbox').fill('Ray')
  await first.button('Language: English').click()
  await expect(first.text(/not been reviewed by native speakers/)).toBeVisible()
  // Down goes through the rows, and chooses nothing until it is told to.
  await first.page.keyboard.press('ArrowDown')
  await expect(radio(first, 'Español')).toBeFocused()
  await expect(radio(first, 'Español')).not.toBeChecked()
  await first.page.keyboard.press('Enter')
  await expect(html(first)).toHaveAttribute('lang', 'es')
  for (const code of languages.codes) {
    await radio(first, languages.factsOf(code).name).check()
    await expect(html(first)).toHaveAttribute('lang', code)
    await expect(first.text(wordsOf(code).languages.madeByModel)).toBeVisible()
    expect(await menuOf(first)).toEqual(
      expect.arrayContaining([wordsOf(code).menu.paste, wordsOf(code).menu.settings]),
    )
    expect(await systemFontsIn(first), `the system's fonts in ${code}`).toEqual([])
  }
  await expectAccessible(first)
  await first.page.keyboard.press('Escape')
  await expect(first.page.getByRole('textbox')).toHaveValue('Ray')
  await first.close()

  const { userData } = first
  for (const [language, expected] of [
    ['fr', 'fr'],
    [null, languages.codes.at(-1)],
  ]) {
    const game = await launch({ userData, language })
    await expect(html(game)).toHaveAttribute('lang', expected)
    await game.close()
  }
})

test('the game starts in the system’s language, and loads no other’s face', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.')
  const game = await launch({ language: null, env: { LANGUAGE: 'uk:ko_KR:en' } })
  await expect(game.heading(wordsOf('ko').title.newTrainer)).toBeVisible()
  const loaded = await game.page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status !== 'unloaded').map(({ family }) => family),
  )
  expect(new Set(loaded)).toEqual(
    new Set(['Fredoka Variable', 'Nunito Variable', 'ko-body', 'ko-display']),
  )

  const { letters } = wordsOf('ko')
  await game.button(letters.show).click()
  for (const letter of 'ㅎㅏㄴㅂㅕㄹ') await game.button(letter).click()
  await game.button(letters.more).click()
  await game.button('7').click()
  await expect(game.page.getByRole('textbox')).toHaveValue('한별7')
})

test('a duel changes its language between two moves, and is saved as it is in English', async ({
  launch,
}) => {
  const saved = []
  for (const code of ['en', 'ja']) {
    const game = await launch({ settings: BRISK })
    await openDuel(game)
    await playBy(game, () => movesOf(game).first().click())
    await game.button('Settings').click()
    await radio(game, 'Language').check()
    await radio(game, languages.factsOf(code).name).check()
    await expect(html(game)).toHaveAttribute('lang', code)
    await game.page.keyboard.press('Escape')
    expect(await englishIn(game, code)).toEqual([])
    expect(await systemFontsIn(game)).toEqual([])
    await playBy(game, () => movesOf(game).first().click())
    saved.push(readJson(game.userData, 'duels-a.json'))
    await game.close()
  }
  expect(saved[1]).toEqual(saved[0])
})

test('a new adventure is saved alike in Russian and in English', async ({ launch }) => {
  const saved = []
  for (const language of ['en', 'ru']) {
    const game = await launch({ settings: BRISK, language })
    await game.page.getByRole('textbox').fill('Ray')
    await game.button(wordsOf(language).title.start).click()
    await game.page.locator('[data-line]').waitFor()
    const [folder] = trainerFolders(game.userData)
    const { name, look, game: adventure } = game.saved()
    saved.push([name, look, adventure, readJson(folder, 'roster.json')])
    await game.close()
  }
  expect(saved[1]).toEqual(saved[0])
})

import { startClassic } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'
import { cutText } from './support/pseudo-language'
import { installReader } from './support/reading'
import { TOURS } from './support/tours'
import { englishIn, switchTo } from './support/translations'

async function pickUpPad(game) {
  await game.resize(960, 600)
  await plugInGamepad(game)
  await game.page.evaluate(installReader)
}

async function take(game, step) {
  const control = await (typeof step === 'function' ? step(game) : game.button(step).last())
  if (control) {
    await expect(control).toBeEnabled()
    await control.evaluate((target) => window.reader.choose(target))
  }
  await game.settle()
}

async function faultsOf(game) {
  await game.settle()
  return game.page.evaluate(() => window.reader.faults())
}

async function photograph(game, language, name) {
  if (!process.env.SCREENSHOTS) return
  await game.settle()
  await game.page.screenshot({ path: `${process.env.SCREENSHOTS}/${language}/${name}.png` })
}

/** The longest words, the widest letters, and a script with no spaces. */
const TRANSLATIONS = (process.env.LANGUAGES ?? 'de,ru,ja').split(',').filter(Boolean)

/** Gives a function that puts the focus and the scrolling back as they are now. Runs in the page. */
function markPlace() {
  const focus = document.activeElement
  const tops = [...document.querySelectorAll('*')].map((each) => [each, each.scrollTop])
  return () => {
    focus.focus()
    for (const [each, top] of tops) if (each.scrollTop !== top) each.scrollTop = top
  }
}

/** The screen is translated where it stands, so this also finds text that misses the change. */
async function readTranslations(game, stop, arrival) {
  for (const code of TRANSLATIONS) {
    await switchTo(game, code)
    await arrival.evaluate((goBack) => goBack())
    await photograph(game, code, stop)
    const faults = [
      ...(await englishIn(game, code)).map((text) => `In English: ${text}`),
      ...(await faultsOf(game)),
      ...(await cutText(game)).map((text) => `Cut short: ${text}`),
    ]
    expect.soft(faults, `${stop}, in ${code}`).toEqual([])
  }
  await switchTo(game, 'en')
  await arrival.evaluate((goBack) => goBack())
}

for (const textSize of [100, 150, 200]) {
  for (const [tour, { userData, prepare, typed = [], stops }] of Object.entries(TOURS)) {
    test(`a pad reads ${tour} at ${textSize}%`, async ({ launch }) => {
      const settings = { ...BRISK, textSize }
      const game = await launch({ settings, seed: 3, userData: userData?.() })
      game.typed.push(...typed)
      await prepare?.(game)
      await pickUpPad(game)

      for (const [name, steps, sign] of stops) {
        await test.step(name, async () => {
          const stop = `${textSize} ${tour}, ${name}`
          for (const step of steps) await take(game, step)
          await expect(game.text(sign).last()).toBeVisible()
          await photograph(game, 'en', stop)
          const arrival = await game.page.evaluateHandle(markPlace)
          expect.soft(await faultsOf(game), name).toEqual([])
          if (textSize !== 150) await readTranslations(game, stop, arrival)
        })
      }
    })
  }
}

test('the reader finds planted faults', async ({ launch }) => {
  const game = await launch({ settings: { ...BRISK, textSize: 200 } })
  await startClassic(game)
  await game.button('Enter the shop').click()
  await game.button('Buy').waitFor()
  await pickUpPad(game)
  expect(await faultsOf(game)).toEqual([])

  for (const [css, fault] of [
    ['.till { height: 6rem; overflow: clip !important }', /^Never in view: .*Buy/],
    ['.product h2 { width: 2rem }', /^Broken word: .*Catch/],
    [
      '.product h2 { width: 3rem; overflow: hidden; white-space: nowrap }',
      /^Never in view: Capsule/,
    ],
    ['.till { translate: -8rem }', /^A monster is covered/],
    ['header .pill { translate: 0 -5rem }', /^Out of view: Capsules/],
  ]) {
    await game.page.evaluate((text) => {
      document.adoptedStyleSheets = [new CSSStyleSheet()]
      document.adoptedStyleSheets[0].replaceSync(text)
    }, css)
    expect(await faultsOf(game), css).toContainEqual(expect.stringMatching(fault))
  }
})

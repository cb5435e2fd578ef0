import { expect, test } from '@playwright/test'
import { bundleLab, launchBlankWindow } from './support/lab'

/** Of 255. Edges are smoothed a little differently. */
const TOLERANCE = 12
const MOST_DIFFERENT = 0.005

let app
let page

test.beforeAll(async () => {
  app = await launchBlankWindow()
  page = await app.firstWindow()
  await page.evaluate(await bundleLab('art'))
})

test.afterAll(() => app.close())

for (const kind of ['backdrops', 'props', 'monsters', 'maps', 'arcade']) {
  test(`our painter draws the ${kind} as Chromium draws their SVG`, async () => {
    const all = await page.evaluate((asked) => window.lab.differences(...asked), [kind, TOLERANCE])
    expect(all.length).toBeGreaterThan(5)
    expect(all.filter(({ share }) => share > MOST_DIFFERENT)).toEqual([])
  })
}

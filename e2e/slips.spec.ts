import { begin, roster } from '@game/adventure/testing/games'
import { startClassic } from '@game/classic/classic'
import { seedRandom } from '@game/lib/random'
import { expectAccessible, expectLayoutHolds } from './support/accessibility'
import { resume, THROW, userDataWith } from './support/adventure'
import { runningLow } from './support/adventure-home'
import { EXPLORE } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'

test.use({ launchDefaults: { settings: BRISK } })

const UNDO = 'Undo release'
const bagOf = (capsules) => ({ capsules, berries: 2 })
const stored = (game) => game.page.getByRole('list', { name: 'At the ranch' }).getByRole('button')

/** A round trip, behind which any action that was sent has been saved. */
async function savedGame(game) {
  await game.page.evaluate(() => window.bridge.startUp())
  return game.saved().game
}

/** A new trainer's first throw can't miss. */
const seasoned = () => begin().set({ counters: { catches: 1, encounters: 1 } })

/** Sets the generator, in the way that `withRandom` says, so that the next such throw breaks free. */
function breakingFree(table, capsule, withRandom = (random): object => ({ random })) {
  for (let seed = 0; seed < 1000; seed++) {
    table.set(withRandom(seedRandom(seed)))
    if (table.copy().play('throw', { capsule })[0].result === 'broke-free') return table
  }
  throw new Error('It never breaks free.')
}

/** Only on an expedition do Catch Capsules run out. This is at its first rare monster. */
function onExpeditionWith(capsules) {
  const table = seasoned()
  table.play('start-expedition')
  while (table.view.encounter.rarity < 4) table.play('run')
  const activity = { ...table.game.activity, bag: bagOf(capsules) }
  return breakingFree(table, 'catch', (random) => ({ activity: { ...activity, random } }))
}

/** Releasing this catch asks nothing, as the starter is of its species. */
const facingDuplicate = () =>
  begin()
    .set({ escapes: [['Bulbasaur', 4]] })
    .face('Bulbasaur')

async function inClassic(launch, options = {}) {
  const party = ['Nidoqueen', 'Kangaskhan', 'Onix']
  const userData = userDataWith({ roster, game: { ...startClassic(1), capsules: 9, party } })
  const game = await launch({ userData, ...options })
  await game.button('Continue').click()
  return game
}

async function middleOf(game, control) {
  await control.waitFor()
  await game.settle()
  const { x, y, width, height } = await control.boundingBox()
  return [x + width / 2, y + height / 2]
}

const isUnder = (control, [x, y]) =>
  control.evaluate((element, at) => element.contains(document.elementFromPoint(...at)), [x, y])

test.describe('a capsule that was bought or earned', () => {
  test('is not thrown when the Catch Capsules run out, by any device', async ({ launch }) => {
    const game = await resume(launch, onExpeditionWith({ catch: 1, star: 2 }))
    const pad = await plugInGamepad(game)
    const berry = game.button('Offer a berry')
    await expect(berry).toHaveAccessibleDescription(/^Won’t help this capsule catch it/)
    await game.button(THROW).click()
    await expect(game.button(THROW)).toHaveAccessibleDescription(/None left/)
    await expect(berry).toHaveAccessibleDescription('Choose a capsule first')
    await expect(game.button(/^Star Capsule/)).toBeEnabled()
    await game.page.mouse.click(...(await middleOf(game, game.button(THROW))))
    for (const key of ['Enter', '0', '2']) await game.page.keyboard.press(key)
    // Passing over the Star does not choose it.
    await pad.press('confirm', 'up', 'up', 'down')
    await expect(game.button('Throw a Catch Capsule')).toBeVisible()
    expect((await savedGame(game)).activity.bag).toEqual(bagOf({ catch: 0, star: 2 }))

    await game.button(/^Star Capsule/).click()
    await expect(berry).toHaveAccessibleDescription(/catch is certain/)
    await game.button('Throw a Star Capsule').click()
    await expect.poll(() => game.saved().game.activity.endings).toContain('caught')
  })

  test('gives way to the free kind, and not to the next', async ({ launch }) => {
    const table = seasoned().face('Kangaskhan')
    table.set({ bag: bagOf({ catch: 1, sturdy: 1, prime: 1 }) })
    const game = await resume(launch, breakingFree(table, 'sturdy'))
    await expect(game.button(THROW)).toBeEnabled()
    await game.page.keyboard.press('4')
    await game.button('Throw a Sturdy Capsule').click()
    await expect(game.button('Throw a Catch Capsule')).toBeEnabled()
  })

  test('is put away for the next monster of an expedition', async ({ launch }) => {
    const table = begin()
    table.play('start-expedition')
    table.set({ activity: { ...table.game.activity, bag: bagOf({ catch: 2, star: 2 }) } })
    const game = await resume(launch, table)
    await expect(game.button(THROW)).toBeEnabled()
    await game.button(/^Star Capsule/).click()
    await game.button('Throw a Star Capsule').click()
    await expect(game.text('Stop 2 of 12')).toBeVisible()
    await expect(game.button('Throw a Catch Capsule')).toBeEnabled()
  })
})

for (const textSize of [100, 200]) {
  test.describe(`with text at ${textSize}%, a destructive button`, () => {
    const options = { settings: { ...BRISK, motion: 'full', textSize } }

    test('never appears under the pointer on a catch card', async ({ launch }) => {
      const first = await resume(launch, facingDuplicate(), options)
      await expect(first.button(THROW)).toBeEnabled()
      const throwSpot = await middleOf(first, first.button(THROW))
      await first.page.mouse.click(...throwSpot)
      const usualSpot = await middleOf(first, first.button(/^Release for/))
      expect(await isUnder(first.button(/^Release for/), throwSpot)).toBe(false)
      await first.close()

      const game = await resume(launch, facingDuplicate(), options)
      await expect(game.button(THROW)).toBeEnabled()
      await game.page.mouse.move(...usualSpot)
      await game.page.keyboard.press('0')
      await middleOf(game, game.button(/^Release for/))
      expect(await isUnder(game.button(/^Release for/), usualSpot)).toBe(false)
      // This was Run's key a moment ago.
      await game.page.keyboard.press('1')
      await expect(game.button('Keep')).toBeFocused()
      await game.page.mouse.click(...usualSpot)
      expect((await savedGame(game)).party).toHaveLength(2)
    })

    test('never appears under the pointer or the focus in a question', async ({ launch }) => {
      const game = await inClassic(launch, options)
      const pad = await plugInGamepad(game)
      await game.button('Release monsters').click()
      await game.button('Release Onix').focus()
      await game.page.mouse.move(1, 1)
      await pad.press('confirm')
      const usualSpot = await middleOf(game, game.button('Release'))
      await pad.press('confirm')
      await game.page.mouse.move(...usualSpot)
      await game.page.keyboard.press('Enter')
      await middleOf(game, game.button('Release'))
      expect(await isUnder(game.button('Release'), usualSpot)).toBe(false)
      for (let extra = 0; extra < 4; extra++) await game.page.keyboard.press('Enter')
      await game.page.mouse.click(...usualSpot)
      expect((await savedGame(game)).party).toHaveLength(3)
    })
  })
}

test('one click too many on Evolve does not evolve again', async ({ launch }) => {
  const table = begin()
  table.own('party', [{ name: 'Bulbasaur', bond: 12 }])
  const game = await resume(launch, table)
  await game.button('Ranch').click()
  await game.button(/^Bulbasaur/).click()
  const spot = await middleOf(game, game.button('Evolve into Ivysaur'))
  await game.page.mouse.click(...spot)
  await game.text('Bulbasaur became Ivysaur!').waitFor()
  for (let extra = 0; extra < 2; extra++) await game.page.mouse.click(...spot)
  expect((await savedGame(game)).party).toMatchObject([{ name: 'Ivysaur' }])
})

test('one click too many on Restock buys nothing else', async ({ launch }) => {
  const game = await resume(launch, runningLow())
  await game.button('Shop').click()
  await game.heading('The Village Shop').waitFor()
  const spot = await middleOf(game, game.button(/^Restock for/))
  await game.page.mouse.click(...spot)
  await expect(game.button('Nothing to restock')).toBeFocused()
  expect(await isUnder(game.button('Nothing to restock'), spot)).toBe(true)
  const restocked = await savedGame(game)
  await game.page.mouse.click(...spot)
  await game.page.keyboard.press('Enter')
  expect(await savedGame(game)).toEqual(restocked)
})

test('a release from the catch card is undone after a kill, by keyboard', async ({ launch }) => {
  const game = await resume(launch, facingDuplicate())
  await game.button(THROW).click()
  await game.button('Keep').waitFor()
  const caught = await savedGame(game)
  await game.button(/^Release for/).click()
  await expect(game.page.getByRole('log')).toContainText(UNDO)
  await game.kill()

  const again = await launch({ userData: game.userData })
  await again.button('Continue').click()
  await expect(again.button(UNDO)).toHaveAccessibleDescription(/Bulbasaur/)
  await again.button(UNDO).press('Enter')
  await expect(again.text(/Bulbasaur.* is back with you/)).toBeVisible()
  await expect(again.button(UNDO)).toBeHidden()
  expect(await savedGame(again)).toEqual(caught)
})

test('Release many shows who is going, hidden or not, and is undone', async ({ launch }) => {
  const table = begin()
  table.own('ranch', ['Pidgey', 'Pidgey', { name: 'Onix', nickname: 'Rocky' }])
  table.register(['Pidgey', 'Onix']).settle()
  const game = await resume(launch, table)
  await game.button('Ranch').click()
  await game.button('Release many').click()
  for (const place of [0, 1]) await stored(game).nth(place).click()
  await game.page.getByRole('textbox', { name: 'Search' }).fill('pid')
  await expect(game.text('1 chosen but hidden')).toBeVisible()
  await game.button('Release 2').click()
  const going = game.page.getByRole('group', { name: 'Who is going' }).getByRole('listitem')
  await expect(going).toHaveText([
    /You gave .?Rocky.? that name/,
    /You will have no .?Onix.? left/,
    /1 that you chose is hidden/,
    /Rocky.*Onix.*Last one/,
    'Pidgey',
  ])
  await expectAccessible(game)
  await game.button('Release').click()
  await expect(stored(game)).toHaveCount(1)
  await game.button(UNDO).click()
  await expect(stored(game)).toHaveCount(2)
  expect(await savedGame(game)).toEqual(table.game)
})

test('a Classic release is undone by pad, until the next action', async ({ launch }) => {
  const game = await inClassic(launch)
  const pad = await plugInGamepad(game)
  const { party } = game.saved().game
  async function release() {
    await game.button('Release Kangaskhan').click()
    await game.button('Release').click()
    await game.button(UNDO).waitFor()
  }
  await game.button('Release monsters').click()
  await release()
  await pad.press('up')
  await expect(game.button(UNDO)).toBeFocused()
  await pad.press('confirm')
  await expect(game.button('Release Kangaskhan')).toBeVisible()
  expect((await savedGame(game)).party).toEqual(party)

  await release()
  await game.button('Back').click()
  await game.button(EXPLORE).waitFor()
  await expect(game.button(UNDO)).toBeVisible()
  await game.button(EXPLORE).click()
  await game.button('Run').click()
  await game.button(EXPLORE).waitFor()
  await expect(game.button(UNDO)).toBeHidden()
})

test('the index gives one figure, with its arithmetic a press away', async ({ launch }) => {
  const game = await resume(launch, begin())
  await game.button('Index').click()
  await expect(game.text(/91%.? to catch it/)).toBeVisible()
  await game.button('How it’s worked out').click()
  await expect(game.text(/Caught\s*3,265 in 3,901/)).toBeVisible()
  await expectAccessible(game)
})

/** The panels and figures that reach into the middle of the monster's picture. Runs in the page. */
function coveringTheMonster() {
  const { x, y, width, height } = document.querySelector('.actor.monster').getBoundingClientRect()
  const margin = width / 10
  return [...document.querySelectorAll('.panel, .pill')]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect()
      const across = right > x + margin && left < x + width - margin
      return across && bottom > y + margin && top < y + height - margin
    })
    .map((each) => each.textContent)
}

async function expectInView(game, ...parts) {
  await expectLayoutHolds(game)
  expect(await game.page.evaluate(coveringTheMonster)).toEqual([])
  const count = game.page.locator('.pill', { hasText: /^Capsules: / })
  for (const part of [game.page.locator('.actor.monster'), count, ...parts]) {
    await expect(part).toBeInViewport({ ratio: 0.98 })
  }
}

const TEXT_SIZES = [100, 125, 150, 175, 200]
const WINDOWS = [
  [960, 600],
  [1900, 800],
]

for (const textSize of TEXT_SIZES) {
  test(`at ${textSize}%, an encounter keeps all that matters in view`, async ({ launch }) => {
    const settings = { ...BRISK, textSize }
    const capsules = { catch: 1, sturdy: 1, prime: 1, fields: 1, lake: 1, marsh: 1, star: 1 }
    const table = seasoned().openAll().face('Nidoqueen')
    const game = await resume(launch, table.set({ bag: bagOf(capsules) }), { settings })
    await expect(game.button(THROW)).toBeEnabled()
    for (let kind = 0; kind < 4; kind++) await game.page.keyboard.press('4')
    for (const size of WINDOWS) {
      await game.resize(...size)
      const choices = [/^Star Capsule/, THROW, 'Tussle'].map((name) => game.button(name))
      await expectInView(game, game.text(/appeared!/), ...choices)
      const nameLines = await game.heading('Nidoqueen').evaluate((name) => {
        const range = new Range()
        range.selectNodeContents(name)
        return range.getClientRects().length
      })
      expect(nameLines).toBe(1)
    }
    await game.resize(...WINDOWS[0])
    await game.button(THROW).click()
    await game.button('Keep').waitFor()
    await expectInView(game, game.text(/^You caught/), game.button(/^Release for/))
    await game.close()

    const classic = await inClassic(launch, { settings })
    await classic.resize(...WINDOWS[0])
    await classic.button(EXPLORE).click()
    await expect(classic.button(THROW)).toBeEnabled()
    const parts = [classic.text(/appeared!/), classic.text('Flees'), classic.button('Run')]
    await expectInView(classic, ...parts)
  })
}

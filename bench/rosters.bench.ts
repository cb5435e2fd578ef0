import { MONSTER_TYPES } from '../src/game/roster/monster'
import { readRoster } from '../src/shared/roster-files/read-roster'
import { workbookBytes } from '../src/shared/roster-files/workbooks/write-workbook'
import { rmSync } from 'node:fs'
import { startClassic } from '../e2e/support/classic'
import { Game } from '../e2e/support/game'
import { field, offerFile, openRosters } from '../e2e/support/rosters'
import { figure, median } from './support/figures'
import { measureFrames } from './support/frames'

const SCROLL_SECONDS = 5
const SCROLL_PIXELS_A_SECOND = 1200
/** With 20,000 rows, this makes a file just under the 20 MB limit. */
const LONG_STORY = 'Likes naps. '.repeat(84)

function fileOf(count, story = '') {
  const rows = Array.from({ length: count }, (_, at) =>
    [
      `Critter ${at}`,
      MONSTER_TYPES[at % 15],
      200 + ((at * 37) % 500),
      1 + (at % 5),
      `"${story}"`,
    ].join(),
  )
  return Buffer.from(['Name,Type,Strength,Rarity,Story', ...rows].join('\r\n'))
}

/** Each monster has a type of its own, or evolves into every other. */
function fileOfExcess(count, what) {
  const names = Array.from({ length: count }, (_, at) => `M${at}`)
  const rest = (name) => (what === 'types' ? `Kind ${name},1,` : `Bug,1,${names.join(';')}`)
  const rows = names.map((name) => `${name},${rest(name)}`)
  return Buffer.from(['Name,Type,Strength,Evolves into', ...rows].join('\n'))
}

async function refusalMs(count, what) {
  const file = fileOfExcess(count, what)
  return timed(async () => {
    const { error } = await readRoster(file)
    if (error?.code !== `roster-too-many-${what}`) throw new Error(`Too many ${what} got through.`)
  })
}

async function timed(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

async function readingMs(count) {
  const file = fileOf(count)
  const times = []
  for (let run = 0; run < 7; run++)
    times.push(await timed(async () => (await readRoster(file)).value.length))
  return median(times)
}

/** Milliseconds until the screen with this title is drawn. Timed in the page, which polls by frame. */
function pressUntil(game, button, title) {
  return game.button(button).evaluate(async (element, title) => {
    const started = performance.now()
    element.click()
    while (document.querySelector('h1')?.textContent !== title)
      await new Promise(requestAnimationFrame)
    await new Promise(requestAnimationFrame)
    return performance.now() - started
  }, title)
}

/** From the press of the button to the preview. The roster is then saved under `name`. */
async function importing(game, name, file, extension = 'csv') {
  await offerFile(game, `${name}.${extension}`, file)
  let ms
  const frames = await measureFrames(game.page, async () => {
    ms = await pressUntil(game, 'Import a file', 'New arrivals')
  })
  const saveMs = await pressUntil(game, 'Save roster', 'Rosters')
  return { ms, saveMs, frames }
}

async function* scrolling(game, what) {
  const list = game.page.locator('.scrolls', { has: game.page.locator('[aria-posinset]') }).last()
  await list.waitFor()
  await game.settle()
  const frames = await measureFrames(game.page, () =>
    list.evaluate(
      async (scroller, [seconds, speed]) => {
        const started = performance.now()
        for (let elapsed = 0; elapsed < seconds; elapsed = (performance.now() - started) / 1000) {
          scroller.scrollTop = elapsed * speed
          await new Promise(requestAnimationFrame)
        }
      },
      [SCROLL_SECONDS, SCROLL_PIXELS_A_SECOND],
    ),
  )
  yield figure(`Scrolling ${what}`, frames.perSecond, 'frames/s', { least: 55 })
  yield figure('  frames on time', frames.percentOnTime, '%', { least: 95 })
  yield figure(
    '  until the last portrait in sight is drawn',
    await timed(() => game.settle()),
    'ms',
  )
}

export default async function* measure() {
  const [small, medium, large] = [
    await readingMs(5000),
    await readingMs(10_000),
    await readingMs(20_000),
  ]
  yield figure('The reader alone, 10,000 monsters', medium, 'ms', { most: 1000 })
  yield figure('  20,000 against 5,000 (4 is in line with size)', large / small, 'times', {
    most: 6,
  })

  yield figure('Refusing 20,000 types', await refusalMs(20_000, 'types'), 'ms', { most: 1000 })
  yield figure('Refusing 1,800 × 1,800 evolutions', await refusalMs(1800, 'links'), 'ms', {
    most: 1000,
  })
  const workbook = workbookBytes((await readRoster(fileOf(10_000))).value, 'Monsters')

  const game = await Game.launch()
  try {
    await openRosters(game)
    await game.settle()
    const usual = await importing(game, 'Many', fileOf(10_000))
    yield figure('Importing 10,000 monsters, from the press to the preview', usual.ms, 'ms', {
      most: 1000,
    })
    yield figure('  saving them', usual.saveMs, 'ms')
    const book = await importing(game, 'Book', workbook, 'xlsx')
    yield figure('Importing a workbook of 10,000 monsters', book.ms, 'ms', { most: 2000 })
    const largest = await importing(game, 'Most', fileOf(20_000, LONG_STORY))
    yield figure('Importing 20,000 monsters in 20 MB', largest.ms, 'ms')
    yield figure('  longest frame meanwhile', largest.frames.longestMs, 'ms', { most: 200 })

    await game.button('Edit Most').click()
    await field(game, 'Name').waitFor()
    await game.settle()
    const typing = await measureFrames(game.page, () =>
      game.page.keyboard.type(' of the long grass', { delay: 120 }),
    )
    yield figure('Typing in a workshop of 20,000: longest frame', typing.longestMs, 'ms', {
      most: 100,
    })
    yield* scrolling(game, 'a workshop of 20,000')
    await game.button('Back').click()
    await game.button('Discard changes').click()

    await game.button('Play with Many').click()
    await startClassic(game)
    await game.button('Monster index').click()
    yield* scrolling(game, 'an index of 10,000')
  } finally {
    await game.close()
    rmSync(game.userData, { recursive: true, force: true, maxRetries: 5 })
  }
}

import { RARE } from '@game/adventure/activities/encounter/tussle'
import { world } from '@game/adventure/testing/games'
import { mkdirSync } from 'node:fs'
import path from 'node:path'
import { playedUntil, resume, THROW, userDataWith } from '../../e2e/support/adventure'
import { awaitPlay, openCabinet } from '../../e2e/support/arcade'
import { playUntilCamp } from '../../e2e/support/classic'
import { Game, ROOT } from '../../e2e/support/game'
import { openStopsOf, statesOfRun, userDataWithRuns } from '../../e2e/support/gauntlet'

const FOLDER = path.join(ROOT, 'docs', 'pictures')
const SIZE = [1280, 800]
/** For the maps and the arcade, which say nothing when they have drawn. */
const CANVAS_MS = 3000
const LATER_SCENES = /^(notebook|turn|path|answer|rival-[345])/

async function take(game, name) {
  await game.page.locator('.toast').first().waitFor({ state: 'detached' })
  await game.settle()
  await game.page.mouse.move(0, 0)
  await game.page.screenshot({ path: path.join(FOLDER, `${name}.jpg`), quality: 82 })
  console.log(`docs/pictures/${name}.jpg`)
}

async function classicByDay() {
  await using game = await Game.launch({ seed: 3, settings: { theme: 'day', animationSpeed: 4 } })
  await game.resize(...SIZE)
  await game.page.getByRole('textbox').fill('Wren')
  await game.page.waitForTimeout(CANVAS_MS)
  await take(game, 'title')
  await playUntilCamp(game, 'Wren')
  await game.button('Arcade').click()
  await openCabinet(game, 'Frogger')
  await game.button('Medium').click()
  await awaitPlay(game)
  await take(game, 'frogger')
}

const isRare = ({ name, role }) => role === 'wild' && world.named(name).rarity >= RARE

async function adventure() {
  const table = playedUntil(
    ({ place, encounter, sightings, index }) =>
      place === 'lake' &&
      !encounter &&
      index.caught.length >= 34 &&
      sightings.some(isRare) &&
      sightings.every(({ role }) => role === 'wild'),
  )
  // A test's table has heard the whole story, and the Next card would give its ending away.
  table.set({ heard: table.game.heard.filter((scene) => !LATER_SCENES.test(scene)) })
  await using game = await resume(Game.launch, table, { name: 'Wren', settings: { theme: 'day' } })
  await game.resize(...SIZE)
  await game.page.waitForTimeout(CANVAS_MS)
  await take(game, 'walking')
  await game.button('Nearby').click()
  await game
    .button(/^Meet /)
    .nth(table.view.sightings.findIndex(isRare))
    .click()
  await game.button(THROW).click({ trial: true })
  await take(game, 'encounter')
}

async function openOn(table) {
  const userData = userDataWith(table, 'Wren')
  const game = await Game.launch({ userData, settings: { theme: 'day' } })
  await game.resize(...SIZE)
  await game.button('Continue').click()
  return game
}

async function duel() {
  const table = playedUntil(
    ({ place, challenge }) =>
      place === 'lake' &&
      challenge?.opponent.kind === 'guardian' &&
      challenge.duel?.moves.length > 0,
  )
  await using game = await openOn(table)
  await game.button(/^Strike/).click({ trial: true })
  await take(game, 'duel')
}

async function story() {
  const table = playedUntil(({ encounter, index }) => !encounter && index.caught.length >= 4)
  table.set({ activity: { type: 'dialogue', scene: 'rival-1', line: 0 } })
  await using game = await openOn(table)
  await game.button('Next').waitFor()
  await game.page.waitForTimeout(CANVAS_MS)
  await take(game, 'story')
}

async function gauntlet() {
  const run = statesOfRun().find(({ phase, path }) => phase.type === 'map' && path.length === 4)
  await using game = await Game.launch({
    userData: userDataWithRuns(run),
    settings: { theme: 'day' },
  })
  await game.resize(...SIZE)
  await game.button('Gauntlet').click()
  await game.button('Continue the run').click()
  await openStopsOf(game).first().click()
  await take(game, 'gauntlet')
}

mkdirSync(FOLDER, { recursive: true })
for (const tour of [duel, story, gauntlet, classicByDay, adventure]) await tour()

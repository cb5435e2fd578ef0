import { linkSync, readdirSync, statSync } from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Game } from '../e2e/support/game'
import { dropOn, phonePhoto, writeFiles } from '../e2e/support/pictures'
import { importFile, openRosters } from '../e2e/support/rosters'
import { SCENES } from '../src/shared/pictures/testing/photos'
import { figure, median } from './support/figures'
import { memoryMiB } from './support/processes'

const PHOTOS = 200
const SAMPLE_MS = 100
const MB_IN_MIB = 2 ** 20 / 1e6
const NAMES = Array.from({ length: PHOTOS }, (_, at) => `Critter ${at}`)

/** Made by another start of the game, so that making them adds nothing to the memory at rest. */
async function takePhotos(studio) {
  const scenes = []
  for (const scene of Object.values(SCENES))
    scenes.push(...writeFiles(studio, { [`${scenes.length}`]: await phonePhoto(studio, scene, 4) }))
  return NAMES.map((name, at) => {
    const file = path.join(studio.userData, `${name}.jpg`)
    linkSync(scenes[at % scenes.length], file)
    return file
  })
}

/** The header of a PNG of 900 megapixels. */
const GIANT = Buffer.from('89504e470d0a1a0a0000000d4948445200007530000075300806000000', 'hex')

async function timed(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

export default async function* () {
  await using studio = await Game.launch()
  const files = await takePhotos(studio)
  await studio.close()

  await using game = await Game.launch()
  await openRosters(game)
  const rows = NAMES.map((name) => `${name},Grass,300,2`)
  await importFile(game, 'Class.csv', ['Name,Type,Strength,Rarity', ...rows].join('\n'))
  await game.button('Save roster').click()
  await game.button('Edit Class').click()
  const title = game.heading(/^Class$/)
  await title.waitFor()
  await sleep(4000)

  const atRest = memoryMiB(game.process.pid)
  let peak = atRest
  const watch = setInterval(() => (peak = Math.max(peak, memoryMiB(game.process.pid))), SAMPLE_MS)
  const importMs = await timed(async () => {
    await dropOn(game, title, files)
    await game.page.getByRole('progressbar').waitFor()
    await game.text(`${PHOTOS} monsters have new pictures.`).waitFor({ timeout: 0 })
  })
  await game.settle()
  clearInterval(watch)
  const sizeOf = (file) => statSync(file).size
  const folder = path.join(game.userData, 'pictures')
  const stored = readdirSync(folder).filter((name) => name.endsWith('.webp'))
  yield figure('A photo of 12.6 megapixels', median(files.map(sizeOf)) / 1e6, 'MB')
  yield figure(
    'Its stored picture',
    median(stored.map((name) => sizeOf(path.join(folder, name)))) / 1e3,
    'kB',
  )
  yield figure(`Importing ${PHOTOS}`, importMs / 1000, 's')
  yield figure('Extra memory at the peak, all processes', (peak - atRest) * MB_IN_MIB, 'MB', {
    most: 300,
  })

  await game.button('Done').click()
  await dropOn(game, title, files)
  await game.text(`2 of ${PHOTOS}`).waitFor()
  const stopMs = await timed(async () => {
    await game.page.keyboard.press('Escape')
    await game.text(/You stopped with/).waitFor()
  })
  yield figure('From Stop to the report', stopMs, 'ms', { most: 1000 })

  await game.button('Done').click()
  const refuseMs = await timed(async () => {
    await dropOn(game, title, writeFiles(game, { 'giant.png': GIANT }))
    await game.text(/has 900 megapixels/).waitFor()
  })
  yield figure('Refusing 900 megapixels', refuseMs, 'ms', { most: 1000 })
}

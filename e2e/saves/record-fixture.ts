// Plays the real game and keeps what it stored, as the fixture of the present format.
import { worldOf } from '@game/adventure/world/world'
import { choiceOf, matchedRun, runOf } from '@game/arcade/testing/runs'
import { LESSON_IDS, LESSONS } from '@game/duel/lessons'
import { actionsOf } from '@game/gauntlet/run'
import { RosterIndex } from '@game/roster/roster-index'
import { imageAlone } from '@shared/pictures/stored-picture'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { carefulPlayer } from '../../src/cli/simulation/careful-player'
import { TEAMS } from '../support/duel-stage'
import { Game, ROOT } from '../support/game'
import { statesOfRun } from '../support/gauntlet'
import { chooseFile, readJson, valueOf } from './support'

const GARDEN = [
  { name: 'Sprig', type: 'Leaf', strength: 180, rarity: 1, evolvesInto: ['Bough'] },
  { name: 'Bough', type: 'Leaf', strength: 380, rarity: 3 },
  { name: 'Müesli', type: 'Breakfast', strength: 220, rarity: 1 },
  { name: 'かたつむり', type: 'Water', strength: 240, rarity: 2 },
  { name: 'Puddle, Jr.', type: 'Water', strength: 200, rarity: 1 },
  { name: 'Ember', type: 'Fire', strength: 260, rarity: 2, evolvesInto: ['Bonfire', 'Stove'] },
  { name: 'Bonfire', type: 'Fire', strength: 450, rarity: 4 },
  { name: 'Stove', type: 'Fire', strength: 430, rarity: 4 },
  { name: 'Pebble', type: 'Rock', strength: 210, rarity: 1 },
  { name: 'Old Gnome', type: 'Rock', strength: 600, rarity: 5 },
]

/** The fixture holds these as Base64. */
const BINARY = /^(pictures\/.*\.webp|pack\.\w+)$/

const game = await Game.launch()
const { userData } = game
const call = (method, request = undefined) => valueOf(game, method, request)

/** Makes a trainer, and returns the means to play them through the bridge. */
async function newTrainer(name, rules, rosterId = undefined) {
  const session = await call('createTrainer', { name, rules, rosterId })
  const { id } = (await call('listTrainers')).trainers.find((each) => each.name === name)
  const method = rules === 'classic' ? 'playClassic' : 'playAdventure'
  const choose = carefulPlayer(worldOf(new RosterIndex(session.roster)), 1)
  let { trainer } = session
  const player = {
    id,
    get view() {
      return trainer.game
    },
    async play(action) {
      trainer = (await call(method, { revision: trainer.revision, action })).trainer
    },
    async playUntil(isFarEnough, next = choose) {
      while (!isFarEnough(trainer.game)) await player.play(next(trainer.game))
    },
    async playGauntlet(method, request = {}) {
      trainer = (await call(method, { revision: trainer.revision, ...request })).trainer
    },
    async playArcade(choice, played) {
      const { seed, log } = played({ ...choice, ...(await call('startRun', choice)) })
      trainer = (await call('finishRun', { seed, log })).trainer
    },
  }
  return player
}

const isInEncounter = (view) => view.encounter !== null
const isRoaming = (view) => !isInEncounter(view) && view.starters === null

async function classicInAnEncounter() {
  const wren = await newTrainer('Wren', 'classic')
  await wren.playArcade(choiceOf('match-mania'), (setup) => matchedRun(setup, 3))
  await wren.playArcade(choiceOf('frogger', { difficulty: 'hard', slow: true }), (setup) =>
    runOf(setup, (step) => (step % 20 === 0 ? ['up'] : [])),
  )
  await wren.playArcade(choiceOf('snakepong'), (setup) => runOf(setup, () => []))
  await wren.playUntil(
    (view) => view.party.length >= 3 && isInEncounter(view),
    (view) => {
      if (isInEncounter(view)) return { type: 'throw' }
      return view.capsules < 3 ? { type: 'buy', amount: 5 } : { type: 'explore' }
    },
  )
}

async function afterATussleAndABerry() {
  const sorrel = await newTrainer('Sorrel', 'adventure')
  await sorrel.playUntil((view) => isRoaming(view) && view.index.caught.length >= 12)
  await sorrel.play({ type: 'travel', to: 'village' })
  await sorrel.playUntil(
    (view) => view.encounter?.tussle?.choices.some(({ faints }) => !faints) && view.bag.berries > 0,
  )
  const { move } = sorrel.view.encounter.tussle.choices.find(({ faints }) => !faints)
  await sorrel.play({ type: 'tussle', move })
  await sorrel.play({ type: 'offer-berry' })
}

async function onAnExpedition() {
  const tansy = await newTrainer('Tansy', 'adventure')
  await tansy.playUntil((view) => isRoaming(view) && view.index.caught.length >= 25)
  await tansy.play({ type: 'travel', to: 'village' })
  await tansy.play({ type: 'start-expedition' })
  await tansy.playUntil((view) => view.expedition.stops[2].ending !== null)
}

async function midway() {
  const fennel = await newTrainer('Fennel', 'adventure')
  await fennel.playArcade(choiceOf('match-mania'), matchedRun)
  await fennel.playUntil((view) => isRoaming(view) && view.index.caught.length >= 75)
  await fennel.play({ type: 'nickname', id: fennel.view.party[0].id, nickname: 'Señor Crumb' })
  await fennel.play({ type: 'lock', id: fennel.view.ranch[0].id, locked: true })
  await fennel.play({ type: 'travel', to: 'village' })
  await fennel.play({ type: 'buy-lure', monsterType: 'Water' })
  await call('closeTrainer')
  await chooseFile(game, path.join(userData, 'export.grassy'))
  await call('exportTrainer', { id: fennel.id })
}

async function pastTheEnding() {
  const yarrow = await newTrainer('Yarrow', 'adventure')
  await yarrow.playUntil((view) => isRoaming(view) && view.ending !== null)
  await yarrow.play({ type: 'travel', to: 'village' })
  await yarrow.play({ type: 'start-expedition' })
  await yarrow.playUntil(isRoaming)
  const outfit = yarrow.view.shop.outfits.findLast(({ owned }) => owned).id
  await yarrow.play({ type: 'wear', outfit })
}

async function onTheirOwnRoster() {
  const rosterId = await call('saveRoster', { name: 'The garden', monsters: GARDEN })
  const clover = await newTrainer('Clover', 'adventure', rosterId)
  await clover.playUntil((view) => isRoaming(view) && view.index.caught.length >= 5)
}

async function inADuel() {
  const hazel = await newTrainer('Hazel', 'adventure')
  await hazel.playUntil(({ challenge }) => challenge?.duel?.moves.length > 2)
}

/** One run is cleared, and the next, on the same trail, stops in its first duel. */
async function inTheGauntlet() {
  const alder = await newTrainer('Alder', 'classic')
  const states = statesOfRun()
  const { setup, steps } = states.at(-1)
  const origin = { of: 'words', text: String(setup.seed), tier: 1 }
  const firstDuel = states.findIndex(({ phase }) => phase.type === 'duel')
  for (const length of [steps.length, firstDuel + 2]) {
    await alder.playGauntlet('startGauntlet', { origin, replace: false })
    for (const [at, { choice }] of steps.slice(0, length).entries())
      await alder.playGauntlet('playGauntlet', { action: actionsOf(states[at])[choice] })
  }
}

async function duels() {
  const source = { of: 'roster' }
  const play = async (move) => {
    const { present } = await call('viewDuels')
    await call('playDuel', { move, turn: present.duel.moves.length })
  }
  const [lesson] = LESSON_IDS
  await call('startLesson', { lesson, replace: true })
  for (const move of LESSONS[lesson].solution) await play(move)
  await call('saveTeam', { source, name: 'Первые', members: TEAMS[0] })
  await call('startDuel', { source, teams: TEAMS, computer: 'careful', replace: true })
  await play(LESSONS[lesson].solution[0])
}

/** Runs in the page, as only Chromium writes a picture the way that the game stores it. */
async function drawBlob() {
  const canvas = new OffscreenCanvas(512, 512)
  const pen = canvas.getContext('2d')
  pen.arc(256, 300, 160, 0, 2 * Math.PI)
  pen.fill()
  return [
    ...new Uint8Array(await (await canvas.convertToBlob({ type: 'image/webp' })).arrayBuffer()),
  ]
}

async function withTheirOwnLooks() {
  const drawn = Uint8Array.from(await game.page.evaluate(drawBlob))
  const picture = await call('keepPicture', { bytes: imageAlone(drawn) })
  const [sprig, bough, ...rest] = GARDEN
  const look = { plan: 'frog', stage: 'baby', colours: Array(4).fill('#8fdc6e') }
  const touches = { description: 'Hums when watered.', signature: 'burn', trick: 'pounce' }
  const monsters = [{ ...sprig, picture }, { ...bough, ...touches, look }, ...rest]
  const rosterId = await call('saveRoster', { name: 'The drawn garden', monsters })
  await chooseFile(game, path.join(userData, 'pack.grassyroster'))
  await call('exportRosterPack', { id: rosterId })
  const { id } = await newTrainer('Poppy', 'classic', rosterId)
  await call('closeTrainer')
  await chooseFile(game, path.join(userData, 'pack.grassy'))
  await call('exportTrainer', { id })
}

async function deletedThings() {
  const { id } = await newTrainer('Burdock', 'classic')
  await call('closeTrainer')
  await call('deleteTrainer', { id })
  const draft = await call('saveRoster', { name: 'First draft', monsters: GARDEN.slice(0, 2) })
  await call('deleteRoster', { id: draft })
}

try {
  const { settings } = await call('startUp')
  const keys = { ...settings.keys, up: ['KeyI', null] }
  const changes = {
    theme: 'night',
    music: 0.25,
    textSize: 125,
    animationSpeed: 2,
    language: 'ko',
    keys,
  }
  await call('saveSettings', { ...settings, ...changes })
  await classicInAnEncounter()
  await newTrainer('Bramble', 'adventure')
  await afterATussleAndABerry()
  await onAnExpedition()
  await midway()
  await pastTheEnding()
  await onTheirOwnRoster()
  await inADuel()
  await inTheGauntlet()
  await duels()
  await withTheirOwnLooks()
  await deletedThings()
} finally {
  await game.close()
}

const files = readdirSync(userData, { recursive: true, encoding: 'utf8' })
  .map((name) => name.replaceAll(path.sep, '/'))
  .filter(
    (name) =>
      /^((saves|rosters|deleted|settings|duels|window).*\.json|export\.grassy)$/.test(name) ||
      BINARY.test(name),
  )
  .sort()
  .map((name) => [
    name,
    readFileSync(path.join(userData, name), BINARY.test(name) ? 'base64' : 'utf8'),
  ])
const { format } = readJson(userData, 'settings-a.json')
const fixture = path.join(ROOT, 'src/main/testing/fixtures', `format-${format}.json`)
rmSync(userData, { recursive: true, maxRetries: 5 })
// A format's fixture stands for saves that players have, so it is never written over.
writeFileSync(fixture, `${JSON.stringify(Object.fromEntries(files), null, 2)}\n`, { flag: 'wx' })
console.log(fixture)

import { lookOfName } from '@game/trainer/look'
import { begin } from '@game/adventure/testing/games'
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { carefulPlayer } from '../../src/cli/simulation/careful-player'
import { worldOf } from '@game/adventure/world/world'
import { newUserData } from './game'

export const THROW = /^Throw a /

/** A user data folder whose one trainer is in the state of a rules test's table. */
export function userDataWith({ game, roster }, name = 'Ray') {
  const userData = newUserData()
  const folder = path.join(userData, 'saves', randomUUID())
  const write = (file, value) =>
    writeFileSync(path.join(folder, file), JSON.stringify({ format: 2, ...value }))
  mkdirSync(folder, { recursive: true })
  for (const copy of ['a', 'b'])
    write(`state-${copy}.json`, {
      sequence: 1,
      name,
      look: lookOfName(name),
      playedAt: 0,
      game,
      bestRuns: [],
    })
  write('roster.json', { monsters: roster.monsters })
  return userData
}

/** A whole game takes under half as many. */
const MOST_ACTIONS = 5000

/** The careful simulated player's game, played through the real rules until `isDone(view)`. */
export function playedUntil(isDone, seed = 1) {
  const table = begin(undefined, seed)
  const player = carefulPlayer(worldOf(table.roster), seed)
  for (let view = table.view, actions = 0; !isDone(view); view = table.view) {
    if (++actions > MOST_ACTIONS) throw new Error(`The game of seed ${seed} never got there.`)
    const { type, ...fields } = player(view)
    table.play(type, fields)
  }
  return table
}

/** At the very end, with the finale out and every kind of capsule in the bag. */
export function lateGame(nickname) {
  const table = playedUntil(
    ({ sightings, encounter }) => !encounter && sightings.some(({ role }) => role === 'finale'),
  )
  const bag = { capsules: { catch: 2, sturdy: 2, prime: 2, summit: 2, star: 1 }, berries: 3 }
  table.play('nickname', { id: table.game.party[0].id, nickname })
  return table.set({ bag })
}

/** Launches into a prepared game. */
export async function resume(launch, table, { name = undefined, ...options } = {}) {
  const game = await launch({ userData: userDataWith(table, name), ...options })
  await game.button('Continue').click()
  await game.button('Walk').or(game.button(THROW)).waitFor()
  return game
}

export const skipScene = (game) => game.button('Skip').click()

export async function startAdventure(game, nickname = '') {
  await game.page.getByRole('textbox', { name: 'Trainer name' }).fill('Ray')
  await game.button('Start').click()
  await skipScene(game)
  await game.button('Choose Bulbasaur').click()
  await game.page.getByRole('textbox', { name: 'Nickname' }).fill(nickname)
  await game.button('Set off').click()
  await skipScene(game)
  await game.button('Walk').waitFor()
}

import { expect } from '@playwright/test'
import { readdirSync } from 'node:fs'
import path from 'node:path'
import { startClassic } from './classic'

export async function enterArcade(game, name = undefined) {
  await startClassic(game, name)
  await game.button('Arcade').click()
  await game.button('Frogger').waitFor()
}

export async function openCabinet(game, name) {
  await game.button(name).click()
  await game.button('Easy').waitFor()
}

/** Waits until the board is drawn and any countdown is over. */
export async function awaitPlay(game) {
  await game.page.locator('[role="application"][aria-busy="false"]').or(tile(game, 1)).waitFor()
  await game.page.locator('.count').waitFor({ state: 'detached' })
}

/** From the title screen to the first step of a run. */
export async function startRun(game, name, difficulty = 'Easy') {
  await enterArcade(game)
  await openCabinet(game, name)
  await game.button(difficulty).click()
  await awaitPlay(game)
}

export async function pressUntilResult(game, key) {
  const playAgain = game.button('Play again')
  while (!(await playAgain.isVisible())) await game.page.keyboard.press(key, { delay: 100 })
}

/** Of the only trainer. */
export function replaysFolder(game) {
  const saves = path.join(game.userData, 'saves')
  return path.join(saves, readdirSync(saves)[0], 'replays')
}

export const dialog = (game, name) => game.page.getByRole('dialog', { name })

export const tile = (game, number) => game.button(`Tile ${number}`)

/** Turns a tile up by `press`, and tells which monster is on it. */
export async function turnUp(game, number, press = () => tile(game, number).click()) {
  const counter = game.text(/^\s*Moves: \d+/)
  const moves = Number(/\d+/.exec(await counter.innerText())[0])
  await press()
  await expect(counter).toHaveText(`Moves: ${moves + 1}`)
  // A wrong pair may have turned back by now, but what was read out stays.
  const told = game.page.getByRole('log').getByText(`Tile ${number}:`).last()
  return /: (.+?)\.( A pair!| Not a pair\.)?$/.exec(await told.textContent())[1]
}

/** Wins Match Mania by looking at every tile and then pairing them. Returns the moves made. */
export async function matchAll(game, tiles) {
  const seen = []
  for (let number = 1; number <= tiles; number++)
    seen.push({ number, name: await turnUp(game, number) })
  const names = [...new Set(seen.map(({ name }) => name))]
  const pairs = names.map((name) => seen.filter((found) => found.name === name))
  const unmatched = pairs.filter(
    ([first, second]) => first.number % 2 === 0 || second.number !== first.number + 1,
  )
  for (const { number } of unmatched.flat()) {
    await expect(tile(game, number)).toHaveAccessibleDescription('Face down')
    await turnUp(game, number)
  }
  return tiles + 2 * unmatched.length
}

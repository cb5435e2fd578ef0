import { expect } from '@playwright/test'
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

/** The field of a real-time game, once its countdown is over. */
export async function awaitPlay(game) {
  await game.page.locator('[role="application"][aria-busy="false"]').waitFor()
  await game.page.locator('.count').waitFor({ state: 'detached' })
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
export async function matchAll(game, tiles, turn = (number) => turnUp(game, number)) {
  const seen = []
  for (let number = 1; number <= tiles; number++) seen.push({ number, name: await turn(number) })
  const names = [...new Set(seen.map(({ name }) => name))]
  const pairs = names.map((name) => seen.filter((found) => found.name === name))
  const unmatched = pairs.filter(
    ([first, second]) => first.number % 2 === 0 || second.number !== first.number + 1,
  )
  for (const { number } of unmatched.flat()) {
    await expect(tile(game, number)).toHaveAccessibleDescription('Face down')
    await turn(number)
  }
  return tiles + 2 * unmatched.length
}

import { begin, roster } from '@game/adventure/testing/games'
import { choicesOf } from '@game/duel/forecast'
import { NEW_GAUNTLET, resume, withNewRun, withRun } from '@game/gauntlet/records'
import { actionsOf, playChoice, startRun } from '@game/gauntlet/run'
import { expect } from '@playwright/test'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { playThrough } from '../../src/cli/simulation/gauntlet-player'
import { userDataWith } from './adventure'

const TODAY = { today: '2026-01-02', paysCoins: true }

/** Every state of the first run, from seed 1 up, that the simulated player ends as `isWanted`. */
export function statesOfRun(isWanted = ({ ending }) => ending === 'cleared') {
  for (let seed = 1; ; seed++) {
    const states = [startRun({ seed, tier: 1 }, roster)]
    const end = playThrough(states[0], 'search')
    if (!isWanted(end)) continue
    for (const { choice } of end.steps) states.push(playChoice(states.at(-1), choice).state)
    return [...states, playChoice(end, 0).state]
  }
}

/** A user data folder whose trainer has played these runs, and is still at the last. */
export function userDataWithRuns(...runs) {
  const userData = userDataWith(begin())
  const gauntlet = runs.reduce(
    (before, run) => withRun(withNewRun(before, run, TODAY.today), run, TODAY).gauntlet,
    NEW_GAUNTLET,
  )
  const [id] = readdirSync(path.join(userData, 'saves'))
  for (const copy of ['a', 'b']) {
    const file = path.join(userData, 'saves', id, `state-${copy}.json`)
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), gauntlet }))
  }
  return userData
}

/** How many steps of the present run are on disk. */
export const stepsSaved = (game) =>
  resume(game.saved().gauntlet.present, false, roster).steps.length

export const tilesOf = (game) => game.page.locator('.tiles button')
export const agreementsOf = (game) => game.page.locator('.desk button')
export const openStopsOf = (game) => game.button(/You can go here next/)

/** Offers that differ only in their member are one tile. */
function placeOfOffer(offers, offer) {
  const keys = offers.map((each) =>
    JSON.stringify(each, (field, value) =>
      /^(member|replaces)$/.test(field) ? value === null : value,
    ),
  )
  return {
    tile: [...new Set(keys)].indexOf(keys[offer]),
    variant: keys.slice(0, offer).filter((key) => key === keys[offer]).length,
  }
}

const PLAYS = {
  async take(game, { offer }, { phase }) {
    const { tile, variant } = placeOfOffer(phase.offers, offer)
    await tilesOf(game).nth(tile).click()
    await agreementsOf(game).nth(variant).click()
  },
  async go(game, { lane }) {
    const way = ['upper', 'middle', 'lower'][lane]
    await game.button(new RegExp(`${way} path. You can go here next`)).click()
    await game.button('Go here').click()
  },
  async fight(game, { lineUp }, { pack }) {
    const order = [...pack.team.keys()]
    for (const [place, member] of lineUp.entries()) {
      for (let from = order.indexOf(member); from > place; from--) {
        await game
          .button(/earlier$/)
          .nth(from)
          .click()
        order.splice(from - 1, 0, ...order.splice(from, 1))
      }
    }
    await game.button('Start the duel').waitFor()
    await game.page.keyboard.press('1')
  },
  async move(game, { move }, { phase }) {
    const place = choicesOf(phase.position, phase.duel.moves.at(-1)).findIndex(
      (each) => each.move === move,
    )
    await game.page.locator('button.move').first().waitFor()
    await game.page.keyboard.press(String(place + 1))
  },
  continue: (game) => game.page.locator('.ending button').click(),
}

/** What leads from that state to the next. Leaving the last duel is not one of a run's steps. */
export const actionAfter = (states, step) =>
  actionsOf(states[step])[states[step].ending ? 0 : states[step + 1].steps.at(-1).choice]

/** Plays on the screen from each state to the next, as a player would. */
export async function playStates(game, states) {
  for (const [step, before] of states.slice(0, -1).entries()) {
    const action = actionAfter(states, step)
    const { sequence } = game.saved()
    await PLAYS[action.type](game, action, before)
    await expect.poll(() => game.saved().sequence, { intervals: [15] }).toBeGreaterThan(sequence)
    // Any key skips the round's pictures, and this one does nothing else.
    await expect
      .poll(
        async () => {
          await game.page.keyboard.press('z')
          return game.page.locator('.move.chosen').count()
        },
        { intervals: [15] },
      )
      .toBe(0)
  }
}

const clipboardOf = (game) => game.app.evaluate(({ clipboard }) => clipboard.readText())

/** In an open share dialog. */
export async function copyCode(game) {
  const shown = (await game.page.locator('dialog .code').textContent()).trim()
  await game.button('Copy the code').click()
  await expect.poll(() => clipboardOf(game)).toBe(shown)
  return shown
}

/** In an open share dialog. Gives the file's path. */
export async function savePicture(game) {
  const file = path.join(game.userData, 'card.png')
  await game.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, file)
  await game.button('Save a picture').click()
  await game.text('The picture was saved as card.png.').first().waitFor()
  return file
}

export async function enterCode(game, code) {
  await game.page.getByRole('textbox', { name: 'Code' }).fill(code)
  await game.button('Read the code').click()
}

import { test as base, expect } from '@playwright/test'
import { Game } from './game'

export { expect }

/** For journeys that are not about animation. */
export const BRISK = { motion: 'reduced', animationSpeed: 4 }

export const test = base.extend({
  launchDefaults: [{}, { option: true }],

  /** Starts the game. Afterwards every game is closed, and a test with page errors fails. */
  launch: async ({ launchDefaults }, use) => {
    const games = []
    await use(async (options) => {
      games.push(await Game.launch({ ...launchDefaults, ...options }))
      return games.at(-1)
    })
    for (const game of games) await game.close()
    for (const game of games) await game[Symbol.asyncDispose]()
    expect(games.flatMap(({ errors }) => errors)).toEqual([])
  },

  game: async ({ launch }, use) => use(await launch({ settings: BRISK })),
})

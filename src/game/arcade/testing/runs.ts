import { GAMES } from '../games'
import { matchMania } from '../match-mania/match-mania'
import { Playthrough } from '../playthrough'

export const choiceOf = (game, changes = {}) => ({
  game,
  difficulty: 'easy',
  twoPlayers: false,
  slow: false,
  ...changes,
})

/** A run played to its end. `inputsAt` is given the number of each step. */
export function runOf(setup, inputsAt) {
  const run = new Playthrough(GAMES[setup.game].rules, setup)
  while (!run.isOver) run.step(inputsAt(run.steps))
  return { ...setup, log: run.log }
}

/** The places of a Match Mania board, with each pair side by side. */
export const inPairs = ({ symbols }) =>
  [...symbols.keys()].sort((a, b) => symbols[a] - symbols[b]).map(String)

/** A game of Match Mania that is won after some wrong pairs. */
export function matchedRun(setup, wrongPairs = 0) {
  const tiles = inPairs(matchMania.start(setup))
  const misses = Array.from({ length: wrongPairs }, (_, miss) =>
    miss % 2 ? [tiles[5], tiles[7]] : [tiles[4], tiles[6]],
  )
  const clicks = [...misses.flat(), ...tiles]
  return runOf(setup, (step) => [clicks[step]])
}

import { openDice, seedRandom } from '@game/lib/random'
import { withBuiltInFamilies } from '@game/roster/built-in-families'
import { RosterIndex } from '@game/roster/roster-index'
import { builtIn } from '@game/testing/built-in'
import fc from 'fast-check'
import { PLAYERS } from '../../duel/players'
import { SEEDS, TOP_TIER } from '../ids'
import { actionsOf, playRun, startRun } from '../run'

/** As the game has it, with its families. */
export const ROSTER = new RosterIndex(withBuiltInFamilies(builtIn.monsters))

export const rosterOfSize = (size) =>
  new RosterIndex(
    Array.from({ length: size }, (_, at) => ({
      name: `Monster ${at}`,
      type: ['Fire', 'Jelly', 'Water'][at % 3],
      strength: 1 + at,
      rarity: 1,
    })),
  )

export const anyRoster = fc.constantFrom(ROSTER, ...[1, 2, 5].map(rosterOfSize))

export const anySetup = fc.record({
  seed: fc.integer({ min: 0, max: SEEDS - 1 }),
  tier: fc.integer({ min: 1, max: TOP_TIER }),
})

/** Each state of a run that is played with care in its duels, and by chance between them. */
export function statesOf(setup, roster = ROSTER, luck = 1) {
  const dice = openDice(seedRandom(luck))
  const states = [startRun(setup, roster)]
  for (let run = states[0]; run.phase.type !== 'over'; states.push(run)) {
    const { position, duel, outcome } = run.phase
    const actions = actionsOf(run)
    const action =
      outcome === null && dice.fraction() > 0.03
        ? { type: 'move', move: PLAYERS.careful(position, duel.moves.at(-1)) }
        : actions[dice.integer(0, actions.length - 1)]
    run = playRun(run, action).value.state
  }
  return states
}

/** The first run, counting up from seed 1, that passes through such a state. Its states, to that one. */
export function playUntil(isWanted, tier = 1) {
  for (let seed = 1; ; seed++) {
    const states = statesOf({ seed, tier })
    const at = states.findIndex(isWanted)
    if (at >= 0) return states.slice(0, at + 1)
  }
}

export const actionsTaken = (states) =>
  states
    .slice(1)
    .map(({ steps }, at) => actionsOf(states[at])[steps[states[at].steps.length]?.choice ?? 0])

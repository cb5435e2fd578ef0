import { seedRandom } from '../lib/random'
import { refuse } from '../lib/result'
import type { RosterIndex } from '../roster/roster-index'
import { withoutLastRelease } from '../trainer/last-release'
import { buy, release, undoRelease } from './camp'
import type { ClassicResult } from './events'
import { explore, run, throwAt } from './exploring'
import type { ClassicAction, ClassicGame } from './schema'

export function startClassic(seed: number): ClassicGame {
  return {
    rules: 'classic',
    capsules: 0,
    party: [],
    activity: { type: 'camp' },
    catches: 0,
    random: seedRandom(seed),
  }
}

export function playClassic(
  game: ClassicGame,
  action: ClassicAction,
  roster: RosterIndex,
): ClassicResult {
  if (game.activity.type === 'camp') return playAtCamp(game, action, roster)

  const monster = roster.named(game.activity.name)
  if (action.type === 'throw') return throwAt(game, monster, roster)
  if (action.type === 'run') return run(game, monster)
  return refuse({ code: 'in-encounter' })
}

/** Undefined if the saved game names a monster that the roster lacks. */
export function loadClassic(game: ClassicGame, roster: RosterIndex): ClassicGame | undefined {
  const outsider = game.activity.type === 'camp' ? game.lastRelease : game.activity
  const names = outsider ? [...game.party, outsider.name] : game.party
  return names.every((name) => roster.has(name)) ? game : undefined
}

function playAtCamp(
  before: ClassicGame,
  action: ClassicAction,
  roster: RosterIndex,
): ClassicResult {
  const game = withoutLastRelease(before)
  switch (action.type) {
    case 'explore':
      return explore(game, roster)
    case 'buy':
      return buy(game, action.amount)
    case 'release':
      return release(game, action.position, roster)
    case 'undo-release':
      return undoRelease(game, before.lastRelease, roster)
    case 'throw':
    case 'run':
      return refuse({ code: 'not-in-encounter' })
  }
}

import { runCode, teamCode } from '@game/codes/codes'
import { cardOf } from '@game/duel/cards'
import { once } from '@game/lib/once'
import {
  actionAfter,
  openStopsOf,
  statesOfRun,
  stepsSaved,
  tilesOf,
  userDataWithRuns,
} from './gauntlet'

const statesOf = once(() =>
  statesOfRun(
    ({ duels, path }) =>
      duels.every(({ result }) => result === 'won') && path.some(({ kind }) => kind === 'pedlar'),
  ),
)

/** Steps that go to the lobby, play on behind its back, and return at the first such state. */
function skipTo(type, leg) {
  async function playOn(game) {
    await game.button('Continue the run').waitFor()
    const states = statesOf()
    const from = stepsSaved(game)
    const to = states.findIndex(({ phase, path }) => phase.type === type && path.length >= leg)
    const actions = states.slice(from, to).map((_, step) => actionAfter(states, from + step))
    await game.page.evaluate(async (all) => {
      let { revision } = (await window.bridge.viewGauntlet()).value.trainer
      for (const action of all)
        ({ revision } = (await window.bridge.playGauntlet({ revision, action })).value.trainer)
    }, actions)
  }
  return ['Back', playOn, 'Continue the run']
}

const firstTile = (game) => tilesOf(game).first()
const typing = (code) => (game) => game.page.getByRole('textbox').fill(code(statesOf().at(-1)))
const teamOf = ({ roster }) =>
  teamCode(
    ['Pidgey', 'Nidoqueen', 'Squirtle'].map((name) => cardOf(roster, name)),
    roster,
  )

/** A tour, as `tours.ts` describes one. Its steps can be clicked, too. */
export const GAUNTLET_TOUR = {
  userData: () => userDataWithRuns(statesOf().at(-1), statesOf()[0]),
  stops: [
    ['lobby', ['Gauntlet'], 'Choose a tier'],
    ['own seed', ['Your own seed'], /^Any word or number/],
    ['draft', ['Cancel', 'Continue the run', firstTile], /^Recruit /],
    ['map', [...skipTo('map', 0), (game) => openStopsOf(game).first()], 'Go here'],
    ['spoils', [...skipTo('reward', 4), firstTile], /^You earned/],
    ['pedlar', [...skipTo('pedlar', 0), firstTile], /^“Everything on this cart/],
    ['line-up', skipTo('line-up', 14), 'Start the duel'],
    ['backpack', ['Team and charms'], 'Hardships'],
    ['giving up', ['Give up the run'], 'Keep going'],
    ['whole map', ['Keep going', 'Close', 'See the map'], 'The trail ends here.'],
    ['guardian', ['Close', ...skipTo('duel', 14)], /^Strike/],
    ['result', skipTo('over', 14), 'Gauntlet cleared!'],
    ['sharing', ['Share this run'], 'Save a picture'],
    ['history', ['Close', 'Done', 'History'], 'Gauntlet cleared!'],
    ['a bad code', ['Back', 'Enter a code', 'Read the code'], /no code here/],
    ['a run’s code', [typing(runCode), 'Read the code'], 'A finished run'],
    [
      'answering a team',
      ['Enter another code', typing(teamOf), 'Read the code', 'Fight this team'],
      'The challenger',
    ],
  ],
}

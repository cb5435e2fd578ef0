import { cardsOf } from '@game/duel/cards'
import { randomTeam } from '@game/duel/drafting'
import { duelFrom, playMove, viewDuel } from '@game/duel/duel'
import { SIGNATURES, TRICKS } from '@game/duel/moves'
import { openingPosition, startSide } from '@game/duel/position'
import { TWIST_IDS } from '@game/duel/twists/twists'
import { builtIn } from '@game/testing/built-in'
import { expect, test } from 'vitest'
import { beatsOf } from './beats'
import { flourishesOf } from './flourishes'
import { choiceText, eventsText, positionText } from './narration'

const pool = cardsOf(builtIn)

/** Every view of a duel in which each legal move gets its turn. */
function viewsOf(seed) {
  const teams = [randomTeam(pool, seed), randomTeam(pool, seed + 1000)]
  // Every third duel is plain.
  const twistsOf = (seat) => TWIST_IDS.filter((_, at) => seed % 3 && (at + seat + seed) % 5 === 0)
  const sides = teams.map((team, seat) => startSide(team, { twists: twistsOf(seat) }))
  let duel = duelFrom(openingPosition(sides, seed % 2 === 0), seed % 2 ? 'greedy' : null)
  const views = [viewDuel(duel)]
  while (views.at(-1).outcome === null) {
    const { choices, turn } = views.at(-1)
    const open = choices.filter(({ refusal }) => !refusal)
    duel = playMove(duel, open[(seed + views.length ** 2) % open.length].move, turn).value.state
    views.push(viewDuel(duel))
  }
  return views
}

const duels = Array.from({ length: 40 }, (_, seed) => viewsOf(seed))
const rounds = duels.flatMap((views) => {
  const { rounds, position } = views.at(-1)
  return rounds.map((round, index) => ({ round, after: rounds[index + 1]?.before ?? position }))
})

test('a round’s last beat shows the position that the rules reached', () => {
  const seen = ({ sides }, withStatuses) =>
    sides.map(({ team, active, sparks, statuses }) => ({
      team,
      active,
      sparks,
      statuses: withStatuses && Object.values(statuses).map(Boolean),
    }))
  for (const { round, after } of rounds) {
    const goesOn = round.events.at(-1).type !== 'end'
    expect(seen(beatsOf(round).at(-1).position, goesOn)).toEqual(seen(after, goesOn))
  }
})

test('every event but the end is in exactly one beat', () => {
  for (const { round } of rounds) {
    const played = beatsOf(round).flatMap(({ events }) => events)
    const expected = round.events.filter(({ type }) => type !== 'end')
    expect(played).toHaveLength(expected.length)
    expect(new Set(played)).toEqual(new Set(expected))
  }
})

test('each signature and trick has a look of its own', () => {
  const landings = rounds.flatMap(({ round }) => beatsOf(round)).filter(({ move }) => move?.lands)
  const looks = [...SIGNATURES, ...TRICKS].map((action) =>
    JSON.stringify(flourishesOf(landings.find(({ move }) => move.action === action))[0].pieces),
  )
  expect(new Set(looks).size).toBe(looks.length)
})

test('all that is spoken is whole sentences, with every value filled in', () => {
  const spoken = [
    ...rounds.map(({ round }) => eventsText(round.before, round.events)),
    ...duels
      .flat()
      .flatMap((view) => [
        positionText(view),
        ...view.choices.map((choice) => choiceText(view.position, choice)),
      ]),
  ].map((text) => text.replace(/[\u2066-\u2069]/g, ''))
  const isBroken = (text) => !/^[A-Z].*[.!]$/.test(text) || / [ ,.]|undefined|NaN|null/.test(text)
  expect(spoken.filter(isBroken)).toEqual([])
})

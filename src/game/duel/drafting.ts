import { openDice, seedRandom, shuffled } from '../lib/random'
import { edgeOf, RANKS, type Card } from './cards'
import { roomIn } from './picking'
import { playOut, PLAYERS } from './players'
import { outcomeOf, startPosition, type Position } from './position'
import { scoreOf } from './search'
import { rankTotal, TEAM_CAP, teamSize, type Team } from './team'

/** How many of the most promising teams are tried in a duel, each with every member leading. */
const TEAMS_TRIED = 12

/** A legal team by chance. Any monster that fits some team can be in it. */
export function randomTeam(pool: readonly Card[], seed: number, cap = TEAM_CAP): Team {
  const dice = openDice(seedRandom(seed))
  const size = teamSize(pool, cap)
  const team: Card[] = []
  while (team.length < size) {
    const room = roomIn(team, pool, cap)
    const fitting = pool.filter((card) => card.rank <= room && !team.includes(card))
    const at = dice.integer(0, fitting.length - 1)
    team.push(...fitting.slice(at, at + 1))
  }
  return shuffled(team, dice)
}

/**
 * A good legal team, in order: against these opponents, or all round if there are none. `startWith`
 * sets up the duel in which a team is tried, where that is not the plain one. A `favourite` of the
 * pool is in the team, if some team with it wins its trial.
 */
export function suggestTeam(
  pool: readonly Card[],
  opponents: Team = [],
  cap = TEAM_CAP,
  startWith = (team: Team): Position => startPosition([team, opponents], false),
  favourite?: Card,
): Team {
  const size = teamSize(pool, cap)
  const edge = (card: Card): number =>
    opponents.reduce((sum, other) => sum + edgeOf(card, other) - edgeOf(other, card), 0)
  const shortlist = RANKS.flatMap((rank) => {
    const best = pool
      .filter((card) => card.rank === rank)
      .sort((a, b) => edge(b) - edge(a) || b.strongAgainst.length - a.strongAgainst.length)
    const ofEachType = best.filter((card, at) => best[at - 1]?.type !== card.type)
    return [...new Set([...ofEachType, ...best])].slice(0, size)
  })
  const promise = (team: Team): number =>
    2 * rankTotal(team) +
    new Set(team.map(({ type }) => type)).size +
    team.reduce((sum, card) => sum + edge(card), 0)
  const byPromise = (teams: Team[]): Team[] =>
    teams.filter((team) => rankTotal(team) <= cap).sort((a, b) => promise(b) - promise(a))
  const teams = byPromise(combinations(shortlist, size))
  if (opponents.length === 0) return teams[0] ?? []

  if (favourite) {
    const others = shortlist.filter((card) => card !== favourite)
    const withIt = combinations(others, size - 1).map((rest) => [favourite, ...rest])
    const best = bestTrial(byPromise(withIt), startWith)
    if (best && outcomeOf(best.end) === 0) return best.team
  }
  return bestTrial(teams, startWith)?.team ?? []
}

function bestTrial(
  teams: readonly Team[],
  startWith: (team: Team) => Position,
): { team: Team; end: Position } | undefined {
  return teams
    .slice(0, TEAMS_TRIED)
    .flatMap(rotations)
    .map((team) => ({ team, end: playOut(startWith(team), [PLAYERS.careful, PLAYERS.careful]) }))
    .sort((a, b) => scoreOf(b.end, 0) - scoreOf(a.end, 0))[0]
}

function combinations(cards: Team, size: number): Team[] {
  if (size === 0) return [[]]
  return cards.flatMap((card, at) =>
    combinations(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]),
  )
}

const rotations = (team: Team): Team[] =>
  team.map((_, lead) => [...team.slice(lead), ...team.slice(0, lead)])

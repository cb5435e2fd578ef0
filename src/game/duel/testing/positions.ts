import { withBuiltInFamilies } from '../../roster/built-in-families'
import { RosterIndex } from '../../roster/roster-index'
import { builtIn } from '../../testing/built-in'
import { NO_STATUSES } from '../position'

export const roster = new RosterIndex(withBuiltInFamilies(builtIn.monsters))

export const rosterOf = (strengths, typeAt = () => 'Water') =>
  new RosterIndex(
    strengths.map((strength, at) => ({ name: `M${at}`, type: typeAt(at), strength, rarity: 1 })),
  )

/** A plain monster: rank 2, 20 of 30 health, power 6, and no matchups. */
function fighter({ health = 20, trickUsed = false, ...card } = {}) {
  const plain = { name: 'Plain', type: 'Plain', strength: 1, rank: 2, health: 30, power: 6 }
  const moves = { signature: 'slam', trick: 'mend', strongAgainst: [] }
  return { card: { ...plain, ...moves, ...card }, maxHealth: 30, health, trickUsed }
}

/** Anything that is not the side's own describes its active monster. */
export function side({
  sparks = 3,
  statuses = {},
  twists = [],
  lastMove = null,
  stay = 0,
  bench = [],
  ...active
} = {}) {
  const team = [active, ...bench].map((each) => fighter(each))
  return {
    team,
    active: 0,
    sparks,
    statuses: { ...NO_STATUSES, ...statuses },
    twists,
    lastMove,
    stay,
  }
}

/** Seat 1 shows, and seat 0 answers. */
export const position = (mine = {}, theirs = {}, round = 1) => ({
  round,
  shows: 1,
  takeTurns: false,
  sides: [side(mine), side(theirs)],
})

/** A position on one line: each side's healths with the active one in brackets, sparks, statuses. */
export const sketch = ({ sides }) =>
  sides
    .map(({ team, active, sparks, statuses }) =>
      [
        ...team.map(({ health }, slot) => (slot === active ? `[${health}]` : health)),
        `*${sparks}`,
        ...Object.keys(statuses).filter((status) => statuses[status] > 0),
      ].join(' '),
    )
    .join(' | ')

import { CHARM_IDS, type CharmId } from '../duel/twists/charms'
import { pickWeighted, shuffled, type Dice } from '../lib/random'
import type { RosterIndex } from '../roster/roster-index'
import { diceFor, oneOf } from './dealing'
import { EVENT_IDS, REGIONS, type EventId, type Region } from './ids'
import { dealFoe, dealGuardian, type Foe } from './opponents'
import { LEGS } from './tuning'
import type { Opponent, Setup } from './view-types'

const EVERY_LANE = [0, 1, 2]
const MIDDLE_LANE = 1
const DUEL_LANES = [EVERY_LANE, EVERY_LANE, EVERY_LANE, [0, 1], [1, 2]]

type HaltKind = 'camp' | 'pedlar' | 'tutor' | 'event'

type Content =
  | ({ readonly kind: 'duel' | 'champion' } & Foe)
  | { readonly kind: 'guardian'; readonly opponent: Opponent }
  | { readonly kind: 'camp' | 'pedlar' | 'tutor' }
  | { readonly kind: 'event'; readonly event: EventId }

export type Stop = Content & {
  readonly leg: number
  readonly lane: number
  readonly next: readonly number[]
}

/** The map. Its shape depends on the seed alone. */
export interface Trail {
  readonly region: Region
  readonly legs: readonly (readonly Stop[])[]
}

export function layTrail({ seed, tier }: Setup, roster: RosterIndex): Trail {
  const dice = diceFor(seed, 'trail')
  const region = oneOf(REGIONS, dice)
  const events = shuffled(EVENT_IDS, dice)
  const dealer = (part: string) => ({ roster, tier, dice: diceFor(seed, part) })

  const contents = LEGS.map((plan, leg): ReadonlyMap<number, Content> => {
    if (plan === 'halt') {
      const halts = haltKinds(leg, dice).map((kind): Content => {
        return kind === 'event' ? { kind, event: events.pop() ?? oneOf(EVENT_IDS, dice) } : { kind }
      })
      return new Map(halts.entries())
    }
    const lanes = leg === 0 ? EVERY_LANE : oneOf(DUEL_LANES, dice)
    const champion = leg === 0 ? null : oneOf(lanes, dice)
    return new Map(
      lanes.map((lane) => {
        const kind = lane === champion ? 'champion' : 'duel'
        return [lane, { kind, ...dealFoe(kind, plan, dealer(`foe ${leg} ${lane}`)) }]
      }),
    )
  })
  const opponent = dealGuardian(region, dealer('guardian'))
  contents.push(new Map([[MIDDLE_LANE, { kind: 'guardian', opponent }]]))

  const legs = contents.map((stops, leg) => {
    const paths = pathsBetween([...stops.keys()], [...(contents[leg + 1]?.keys() ?? [])], dice)
    return [...stops].map(([lane, content]) => {
      const next = paths.filter(({ from }) => from === lane).map(({ to }) => to)
      return { ...content, leg, lane, next }
    })
  })
  return { region, legs }
}

/** The first charms of a stop's own deck that the player does not hold. */
export function charmsAt(
  seed: number,
  stop: Pick<Stop, 'leg' | 'lane'>,
  held: readonly CharmId[],
  count: number,
): CharmId[] {
  return shuffled(CHARM_IDS, diceFor(seed, `charms ${stop.leg} ${stop.lane}`))
    .filter((charm) => !held.includes(charm))
    .slice(0, count)
}

/** Nobody can afford the pedlar at the first halt, and after the last an event's acorns are no use. */
function haltKinds(leg: number, dice: Dice): HaltKind[] {
  const kinds: HaltKind[] =
    leg === LEGS.indexOf('halt')
      ? ['camp', 'tutor', 'event', 'event']
      : leg === LEGS.lastIndexOf('halt')
        ? ['camp', 'pedlar', 'tutor']
        : ['camp', 'pedlar', 'tutor', 'event', 'event']
  return shuffled(kinds, dice).slice(0, EVERY_LANE.length)
}

/** Works down both legs together, so that every stop is joined and no two paths cross. */
function pathsBetween(starts: readonly number[], ends: readonly number[], dice: Dice) {
  const paths: { from: number; to: number }[] = []
  let candidates = [{ start: 0, end: 0, weight: 1 }]
  for (;;) {
    const possible = candidates.flatMap((candidate) => {
      const [from, to] = [starts[candidate.start], ends[candidate.end]]
      const isNear = from !== undefined && to !== undefined && Math.abs(from - to) <= 1
      return isNear ? { ...candidate, from, to } : []
    })
    if (possible.length === 0) return paths
    const { start, end, from, to } = pickWeighted(possible, ({ weight }) => weight, dice.fraction())
    paths.push({ from, to })
    // A step down one leg alone makes a fork or a meeting.
    candidates = [
      { start, end: end + 1, weight: 4 },
      { start: start + 1, end, weight: 4 },
      { start: start + 1, end: end + 1, weight: 1 },
    ]
  }
}

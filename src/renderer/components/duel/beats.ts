import type { PlayedRound } from '@game/duel/duel'
import type { DuelEvent, Subject } from '@game/duel/events'
import { ACTIONS, NUMBERS, TRICKS, type Action } from '@game/duel/moves'
import { NO_STATUSES, otherSeat } from '@game/duel/position'
import type { Fighter, Position, Seat, Side } from '@game/duel/position'
import type { TwistId } from '@game/duel/twists/twists'
import type { Effect } from '@renderer/audio/sound'

export type Pose =
  | 'lunge'
  | 'leap'
  | 'return'
  | 'charge'
  | 'cast'
  | 'stomp'
  | 'brace'
  | 'block'
  | 'flinch'
  | 'wince'
  | 'droop'
  | 'hop'
  | 'faint'

/** A moment of a round, as the ring plays it. */
export interface Beat {
  /** At normal animation speed. */
  readonly milliseconds: number
  /** What has happened by its start. */
  readonly position: Position
  readonly events: readonly DuelEvent[]
  /** What is told while it plays. */
  readonly told: readonly DuelEvent[]
  readonly poses: readonly (Subject & { readonly pose: Pose })[]
  /** The move under way. One that hits winds up for a beat before it lands. */
  readonly move?: Subject & { readonly action: Action; readonly lands: boolean }
  readonly sound?: Effect
  /** Each seat's Guard or Thorns, which stays up for the rest of the round's moves. */
  readonly shields: Partial<Record<Seat, Action>>
}

const MILLISECONDS = {
  windUp: 260,
  charge: 440,
  impact: 560,
  signature: 760,
  twist: 680,
  other: 520,
}

/** Before and as the move lands. Any other attack is a lunge. */
const STANCES: Partial<Record<Action, readonly [Pose, Pose]>> = {
  burn: ['charge', 'cast'],
  drain: ['charge', 'cast'],
  soak: ['charge', 'cast'],
  jolt: ['charge', 'cast'],
  pierce: ['charge', 'cast'],
  quake: ['stomp', 'brace'],
  slam: ['leap', 'return'],
  pounce: ['leap', 'return'],
}

export const isAbout = (event: DuelEvent, seat: Seat, slot: number): boolean =>
  'seat' in event && event.seat === seat && event.slot === slot

/** The twists that act in an event, and whose they are. */
export function twistsIn(event: DuelEvent): { seat: Seat; twist: TwistId }[] {
  if (event.type === 'twist') return [event]
  if (event.type !== 'hit') return []
  return event.parts.twists.map(({ twist, on }) => ({
    seat: on === 'deal' ? event.by.seat : event.seat,
    twist,
  }))
}

/** The side as the screen shows it after the event. The rules' own position follows the round. */
function sideAfter(side: Side, event: Extract<DuelEvent, Subject>): Side {
  const withFighter = (change: Partial<Fighter>): Side => ({
    ...side,
    team: side.team.map((each, slot) => (slot === event.slot ? { ...each, ...change } : each)),
  })
  switch (event.type) {
    case 'act':
      return TRICKS.some((trick) => trick === event.action)
        ? withFighter({ trickUsed: true })
        : side
    case 'hit':
    case 'hurt':
    case 'heal':
      return withFighter({ health: event.health })
    case 'sparks':
      return { ...side, sparks: event.sparks }
    case 'status':
    case 'expire': {
      const rounds = event.status === 'burn' ? NUMBERS.burnRounds : 1
      const statuses = { ...side.statuses, [event.status]: event.type === 'status' ? rounds : 0 }
      return { ...side, statuses }
    }
    case 'faint':
      return event.slot === side.active ? { ...side, statuses: NO_STATUSES } : side
    case 'enter':
      return { ...side, active: event.slot }
    case 'restore':
      return withFighter({ trickUsed: false })
    case 'cancel':
    case 'twist':
      return side
  }
}

function positionAfter(position: Position, event: DuelEvent): Position {
  if (!('seat' in event)) return position
  const [first, second] = position.sides
  const side = sideAfter(position.sides[event.seat], event)
  return { ...position, sides: event.seat === 0 ? [side, second] : [first, side] }
}

function startsGroup(event: DuelEvent, leader: DuelEvent): boolean {
  // Twists that follow one another share a beat, or a team with many would slow every round.
  if (event.type === 'twist') return leader.type !== 'twist'
  if (event.type === 'hurt')
    return (
      event.cause !== 'quake' &&
      event.cause !== 'twist' &&
      !(leader.type === 'hurt' && leader.cause === event.cause)
    )
  if (event.type === 'enter') return event.cause !== 'swap' && leader.type !== 'enter'
  if (event.type === 'cancel') return event.cause !== 'faint'
  return event.type === 'act' || event.type === 'dusk'
}

/** Events that are seen together. Those who faint do so after the rest of their group. */
function groupsOf(events: readonly DuelEvent[]): DuelEvent[][] {
  const groups: [DuelEvent, ...DuelEvent[]][] = []
  for (const event of events) {
    const last = groups.at(-1)
    if (last && !startsGroup(event, last[0])) last.push(event)
    else groups.push([event])
  }
  const isFall = ({ type }: DuelEvent): boolean => type === 'faint' || type === 'cancel'
  return groups.flatMap(([leader, ...rest]) => {
    const others = rest.filter((event) => !isFall(event) && event.type !== 'end')
    return [[leader, ...others], rest.filter(isFall)].filter(({ length }) => length > 0)
  })
}

function poseOf(event: DuelEvent): Pose | null {
  switch (event.type) {
    case 'act':
      if (ACTIONS[event.action].damage !== null) return STANCES[event.action]?.[1] ?? 'return'
      return ACTIONS[event.action].guards ? 'brace' : 'hop'
    case 'hit':
      return event.guard === 'held' ? 'block' : 'flinch'
    case 'hurt':
      return event.cause === 'dusk' ? 'droop' : event.cause === 'burn' ? 'wince' : 'flinch'
    case 'cancel':
      return event.cause === 'faint' ? null : 'droop'
    case 'enter':
      return 'hop'
    case 'faint':
      return 'faint'
    default:
      return null
  }
}

const SOUNDS: Partial<Record<DuelEvent['type'], Effect>> = {
  cancel: 'foiled',
  hurt: 'sting',
  faint: 'faint',
  enter: 'swap',
  dusk: 'dusk',
}

export function beatsOf({ before, events }: Pick<PlayedRound, 'before' | 'events'>): Beat[] {
  let position = before
  let shields: Beat['shields'] = {}

  return groupsOf(events).flatMap((group): Beat[] => {
    const [leader] = group
    const start = { position, shields }
    position = group.reduce(positionAfter, position)
    const poses = group.flatMap((event) => {
      const pose = poseOf(event)
      return pose && 'seat' in event ? { ...event, pose } : []
    })
    const beat = { milliseconds: MILLISECONDS.other, position, events: group, told: group, poses }
    if (leader?.type === 'twist')
      return [{ ...beat, milliseconds: MILLISECONDS.twist, shields, sound: 'twist' }]
    if (leader?.type !== 'act')
      return [{ ...beat, shields: {}, sound: leader && SOUNDS[leader.type] }]

    const { seat, action } = leader
    const { guards, damage, costs, pierces } = ACTIONS[action]
    if (guards) shields = { ...shields, [seat]: action }
    if (pierces) shields = { ...shields, [otherSeat(seat)]: undefined }
    const landing = { ...beat, shields, move: { ...leader, lands: true }, sound: action }
    if (damage === null) return [landing]

    const isBlocked = poses.some(({ pose }) => pose === 'block')
    return [
      {
        ...start,
        milliseconds: costs ? MILLISECONDS.charge : MILLISECONDS.windUp,
        events: [],
        told: [leader],
        poses: [{ ...leader, pose: STANCES[action]?.[0] ?? 'lunge' }],
        move: { ...leader, lands: false },
        sound: costs ? 'charge' : 'lunge',
      },
      {
        ...landing,
        milliseconds: costs ? MILLISECONDS.signature : MILLISECONDS.impact,
        sound: isBlocked && !costs ? 'block' : action,
      },
    ]
  })
}

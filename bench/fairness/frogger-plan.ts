import { PAD_ROW, PAD_XS, WIDTH } from '../../src/game/arcade/frogger/board'
import { currentIn, HOP_STEPS, moveFrog, takeOff } from '../../src/game/arcade/frogger/frog'
import { hazardTo } from '../../src/game/arcade/frogger/crossing'
import { DIRECTIONS, type Direction, type FroggerState } from '../../src/game/arcade/frogger/state'
import { HUMAN, withCaution } from './frogger-senses'

const MOVES_AHEAD = 3
const MOVES = [null, ...DIRECTIONS] as const
const WORTH = { pad: 2 * PAD_ROW + 1, death: -100, closeCall: -4, hop: -0.1 } as const
/** The moments of a move that the bot thinks about: each side of mid-hop, landing and resting. */
const CHECKED_STEPS = [3, 5, HOP_STEPS, HUMAN.reactionSteps]
/** The bot aims for the middle of a pad, though the rules forgive more. */
const PAD_AIM = 0.5

interface Scene extends Pick<FroggerState, 'frog' | 'lanes' | 'clock' | 'pads' | 'visitor'> {
  readonly waryLanes: FroggerState['lanes']
}

/** The scene one reaction time after `move`, and the worst that is thought to happen on the way. */
function imagine(from: Scene, move: Direction | null) {
  const { lanes, waryLanes, pads, visitor } = from
  let { frog, clock } = from
  if (move) frog = takeOff({ lanes: waryLanes, clock }, frog, move)
  let risk: 'death' | 'closeCall' | null = null
  while (clock < from.clock + HUMAN.reactionSteps && frog.y < PAD_ROW) {
    const fromX = frog.x
    frog = moveFrog(lanes, frog)
    clock++
    if (risk === 'death' || !CHECKED_STEPS.includes(clock - from.clock)) continue
    if (hazardTo({ frog, clock, pads, visitor, lanes }, fromX)) risk = 'death'
    else if (hazardTo({ frog, clock, pads, visitor, lanes: waryLanes }, fromX)) risk = 'closeCall'
  }
  const isAimed = PAD_XS.some((x) => Math.abs(x - from.frog.x) < PAD_AIM)
  if (frog.y === PAD_ROW && !isAimed) risk = 'death'
  return { scene: { frog, clock, lanes, waryLanes, pads, visitor }, risk }
}

/** Further up is better, as long as a free pad is still downstream and the edge is not near. */
function worthOf({ frog: { x, y }, lanes, pads }: Scene): number {
  const free = PAD_XS.filter((_, pad) => !pads[pad])
  const overshoot = Math.max(0, x - Math.max(...free))
  const detour = Math.max(0, Math.min(...free.map((padX) => Math.abs(padX - 1 - x))) - 2)
  const drifted = x + currentIn(lanes, y) * 60
  const nearEdge = Math.max(0, 1.5 - Math.min(drifted, WIDTH - drifted))
  const missedThePads = y === PAD_ROW - 1 && overshoot > PAD_AIM
  return 2 * y - 0.6 * overshoot - 0.25 * detour - 2 * nearEdge - (missedThePads ? 3 : 0)
}

function worthOfMove(from: Scene, move: Direction | null, movesLeft: number): number {
  const { scene, risk } = imagine(from, move)
  if (risk === 'death') return WORTH.death * (movesLeft + 1)
  if (scene.frog.y === PAD_ROW) return WORTH.pad * (movesLeft + 1)
  const here =
    worthOf(scene) + (move ? WORTH.hop : 0) + (risk ? WORTH.closeCall * (movesLeft + 1) : 0)
  if (movesLeft === 0) return here
  return here + Math.max(...MOVES.map((next) => worthOfMove(scene, next, movesLeft - 1)))
}

/** What to press one reaction time after seeing `seen`, or null to wait. */
export function chooseMove(seen: FroggerState): Direction | null {
  const { scene } = imagine({ ...seen, waryLanes: withCaution(seen) }, null)
  if (scene.frog.y === PAD_ROW) return null
  const worths = MOVES.map((move) => worthOfMove(scene, move, MOVES_AHEAD - 1))
  return MOVES[worths.indexOf(Math.max(...worths))] ?? null
}

import type { Direction } from '@shared/commands'
import { distance, heading, plus, stepTowards, type Point } from '../geometry'
import type { Grid } from '../charts/grid'
import { canStand, isClearBetween, slide } from './footing'

/** Units a second. */
export const WALKING_SPEED = 280
const LEADER_GAP = 78

/** The trainer, and the leader who treads in the trainer's footsteps. */
export class Trainer {
  facing: Direction = 'down'
  isMoving = false
  walked = 0
  readonly leader: { at: Point; facesRight: boolean; isMoving: boolean; walked: number }
  private readonly footsteps: Point[] = []

  constructor(
    private readonly room: Grid,
    public at: Point,
  ) {
    this.leader = { at: plus(at, [-70, -8]), facesRight: true, isMoving: false, walked: 0 }
  }

  walk(way: Point, length: number): void {
    const [x, y] = way
    // On a diagonal the side view wins, so that the picture does not flicker between two.
    if (Math.abs(x) > Math.abs(y) * 0.8) this.facing = x > 0 ? 'right' : 'left'
    else if (y !== 0) this.facing = y > 0 ? 'down' : 'up'
    const next = slide(this.room, this.at, way, length)
    this.isMoving = distance(next, this.at) > 0
    if (!this.isMoving) return
    this.walked += distance(next, this.at)
    this.footsteps.push(this.at)
    this.at = next
  }

  leadOn(seconds: number): void {
    const { leader, footsteps, room } = this
    let stride = WALKING_SPEED * seconds
    leader.isMoving = false
    while (footsteps[0] && stride > 0 && distance(leader.at, this.at) > LEADER_GAP) {
      const [footstep] = footsteps
      const length = Math.min(stride, distance(leader.at, footstep))
      const next = stepTowards(leader.at, footstep, length)
      // It hops over a corner that it would otherwise graze.
      leader.at = canStand(room, next) ? next : footstep
      if (length < stride) footsteps.shift()
      leader.walked += length
      leader.isMoving = true
      stride -= length
    }
    // Steps taken round the leader need not be retraced.
    if (!leader.isMoving && isClearBetween(room, leader.at, this.at)) footsteps.length = 0
    const [towards] = heading(leader.at, this.at)
    if (Math.abs(towards) > 0.2) leader.facesRight = towards > 0
  }
}

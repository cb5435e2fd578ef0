import type { Find } from '@game/adventure/state'
import type { Direction } from '@shared/commands'
import { contains, distance, dot, heading, minus, ORIGIN, plus, type Point } from '../geometry'
import type { Chart } from '../charts/chart'
import type { Target, Wanderer, WorldProps } from '../types'
import { gatherFolk, noticeTrainer, type Bystander } from './folk'
import { canStand } from './footing'
import { Herd } from './herd'
import { routeTo } from './route'
import {
  entrances,
  findStop,
  keyOf,
  layFinds,
  monsterStop,
  personStop,
  secretStops,
  type LyingFind,
  type Stop,
} from './stops'
import { Trainer, WALKING_SPEED } from './trainer'

const WAYS: Record<Direction, Point> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }
const INSIDE_GATE: Point = [0, 130]
/** A longer frame is a stall, and the time over this is dropped. */
const LONGEST_FRAME = 1 / 15
/** Short enough that nobody steps through an obstacle. */
const LONGEST_STEP = 1 / 60
const NUDGE_SECONDS = 0.04
/** Measured from where the trainer would touch a thing. */
const ARMS_REACH = 50
const STEPPED_AWAY = 24
/** A route is planned again when its target has moved this far. */
const STRAYED = 30

/** Where a click has sent the trainer. */
interface Errand {
  readonly goal: Point
  readonly corners: Point[]
  readonly key?: string
}

/** Who is where on one map. It knows nothing of the screen, and decides nothing in the game. */
export class Outing {
  readonly trainer?: Trainer
  readonly herd: Herd
  finds: LyingFind[] = []
  folk: Bystander[] = []
  secret: WorldProps['secret']
  errand?: Errand
  /** The outing's own clock, which stops when it does. */
  seconds = 0
  private tap?: { way: Point; secondsLeft: number }
  /** Targets that were reached, and not yet stepped away from. */
  private readonly spent = new Set<string>()

  /** The trainer starts at `from` if that is open ground, and otherwise inside the gate. */
  constructor(
    readonly chart: Chart,
    from?: Point,
  ) {
    const { gate } = chart.plan
    const start = from && canStand(chart.room, from) ? from : gate && plus(gate, INSIDE_GATE)
    this.trainer = start && new Trainer(chart.room, start)
    this.herd = new Herd(chart)
  }

  populate(
    wanderers: readonly Wanderer[],
    finds: readonly Find[],
    { people = [], secret }: Pick<WorldProps, 'people' | 'secret'> = {},
  ): void {
    this.herd.gather(wanderers, this.trainer?.at)
    this.finds = layFinds(this.chart.plan, this.finds, finds)
    this.folk = gatherFolk(this.chart.plan, this.folk, people)
    this.secret = secret
  }

  stops(): Stop[] {
    return [
      ...this.herd.roamers.map(monsterStop),
      ...this.finds.map(findStop),
      ...this.folk.map(personStop),
      ...(this.secret ? secretStops(this.chart.plan) : []),
      ...entrances(this.chart.plan),
    ]
  }

  stopFor(key: string | undefined): Stop | undefined {
    return this.stops().find(({ target }) => keyOf(target) === key)
  }

  stopUnder(point: Point): Stop | undefined {
    const under = this.stops().filter(({ box }) => contains(box, point))
    return under.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0]
  }

  /** The closest thing within arm's reach. */
  nearest(): Stop | undefined {
    const near = this.stops().filter((stop) => this.gapTo(stop) < ARMS_REACH)
    return near.sort((a, b) => this.gapTo(a) - this.gapTo(b))[0]
  }

  /** Sends the trainer to a spot, or after a target. */
  send(goal: Point, target?: Target): void {
    if (!this.trainer) return
    const key = target && keyOf(target)
    this.errand = { goal, key, corners: routeTo(this.chart.room, this.trainer.at, goal) }
  }

  /** Makes a press count even if it is over before the next frame. */
  nudge(direction: Direction): void {
    this.tap = { way: WAYS[direction], secondsLeft: NUDGE_SECONDS }
  }

  halt(): void {
    this.errand = this.tap = undefined
    if (this.trainer) this.trainer.isMoving = this.trainer.leader.isMoving = false
  }

  /** Lets a frame's time pass, and returns what the trainer reached in it. */
  advance(elapsed: number, held: readonly Direction[]): Target | undefined {
    const seconds = Math.min(elapsed, LONGEST_FRAME)
    const steps = Math.ceil(seconds / LONGEST_STEP)
    const steering = heading(
      ORIGIN,
      [...new Set(held)].reduce((sum, one) => plus(sum, WAYS[one]), ORIGIN),
    )
    for (let step = 0; step < steps; step++) {
      const reached = this.step(seconds / steps, steering)
      if (reached) return reached
    }
    return undefined
  }

  private step(seconds: number, steering: Point): Target | undefined {
    const { trainer, tap } = this
    this.seconds += seconds
    this.herd.advance(seconds, trainer?.at)
    if (!trainer) return undefined
    for (const bystander of this.folk) noticeTrainer(bystander, trainer.at, seconds)

    if (tap && (tap.secondsLeft -= seconds) <= 0) this.tap = undefined
    const pressed = distance(ORIGIN, steering) > 0 ? steering : tap?.way
    if (pressed) this.errand = undefined
    const stride = WALKING_SPEED * seconds
    const way = pressed ?? this.errandWay(trainer, stride)
    trainer.isMoving = false
    if (way) trainer.walk(way, stride)
    trainer.leadOn(seconds)

    const reached = this.touched(trainer, way)
    if (reached) this.spent.add(keyOf(reached))
    const wasWanted = reached && (reached.kind !== 'find' || keyOf(reached) === this.errand?.key)
    if (wasWanted || !trainer.isMoving) this.errand = undefined
    return reached
  }

  private errandWay({ at }: Trainer, stride: number): Point | undefined {
    if (this.errand?.key) {
      const stop = this.stopFor(this.errand.key)
      if (!stop) return undefined
      if (distance(stop.at, this.errand.goal) > STRAYED) this.send(stop.at, stop.target)
    }
    const corners = this.errand?.corners ?? []
    while (corners[0] && distance(corners[0], at) < stride) corners.shift()
    return corners[0] && heading(at, corners[0])
  }

  private touched({ at }: Trainer, way: Point | undefined): Target | undefined {
    const stops = this.stops()
    const close = stops
      .filter((stop) => this.gapTo(stop) < STEPPED_AWAY)
      .map(({ target }) => keyOf(target))
    for (const key of this.spent) if (!close.includes(key)) this.spent.delete(key)

    const wanted = this.errand?.key
    return stops.find((stop) => {
      const key = keyOf(stop.target)
      if (this.gapTo(stop) > 0) return false
      if (key === wanted) return true
      // On the way to one thing the trainer is not waylaid by another, but does pick things up.
      if (wanted && stop.target.kind !== 'find') return false
      return way !== undefined && !this.spent.has(key) && dot(way, minus(stop.at, at)) > 0
    })?.target
  }

  private gapTo({ at, radius }: Stop): number {
    return this.trainer ? distance(this.trainer.at, at) - radius : Infinity
  }
}

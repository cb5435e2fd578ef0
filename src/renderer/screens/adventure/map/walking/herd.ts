import { chance } from '@renderer/art/scenery/kit/scatter'
import { distance, ORIGIN, plus, pointsOf, stepTowards, type Point } from '../geometry'
import { isInPlainView, type Chart } from '../charts/chart'
import type { Wanderer } from '../types'
import { postsOf } from './folk'
import { canStand, isClearBetween } from './footing'
import { natureOf, type Nature } from './natures'

/** A monster on the map. */
export interface Roamer {
  wanderer: Wanderer
  readonly nature: Nature
  readonly home: Point
  at: Point
  /** Absent while it rests. */
  goal?: Point
  restLeft: number
  facesRight: boolean
  /** How far it has walked, which times its gait. */
  walked: number
  /** Seconds since it popped up. */
  age: number
  /** It has stopped to look at the trainer. */
  watching: boolean
}

const HAUNT: Point = [180, 120]
const LAIR: Point = [50, 24]
const NOTICES_WITHIN = 130
const ELBOW_ROOM = 85
/** The age of one that was there before the trainer. */
const SETTLED = 60

/** The monsters of one map. Their dice are their own, so walking never touches the game's. */
export class Herd {
  roamers: Roamer[] = []
  private readonly between = chance('herd')
  private isGathered = false

  constructor(private readonly chart: Chart) {}

  /** Those already here stay as they are. */
  gather(wanderers: readonly Wanderer[], trainer?: Point): void {
    const isFor = ({ id, monster }: Wanderer, { wanderer }: Roamer): boolean =>
      wanderer.id === id && wanderer.monster.name === monster.name
    this.roamers = this.roamers.filter((roamer) => wanderers.some((one) => isFor(one, roamer)))
    for (const wanderer of wanderers) {
      const known = this.roamers.find((roamer) => isFor(wanderer, roamer))
      if (known) known.wanderer = wanderer
      else this.roamers.push(this.arrival(wanderer, trainer))
    }
    this.isGathered ||= wanderers.length > 0
  }

  advance(seconds: number, trainer?: Point): void {
    for (const roamer of this.roamers) {
      roamer.age += seconds
      roamer.watching = trainer !== undefined && distance(roamer.at, trainer) < NOTICES_WITHIN
      if (trainer && roamer.watching) {
        roamer.goal = undefined
        if (Math.abs(trainer[0] - roamer.at[0]) > 12) roamer.facesRight = trainer[0] > roamer.at[0]
      } else this.wander(roamer, seconds)
    }
  }

  private wander(roamer: Roamer, seconds: number): void {
    const { nature, goal, at } = roamer
    if (goal) {
      const next = stepTowards(at, goal, nature.speed * seconds)
      if (canStand(this.chart.room, next)) roamer.at = next
      roamer.walked += nature.speed * seconds
      if (roamer.at === at || distance(roamer.at, goal) < 0.5) roamer.goal = undefined
    } else if ((roamer.restLeft -= seconds) <= 0) {
      const spots = this.spotsRound(roamer.home, roamer.wanderer, nature)
      roamer.goal = spots.find((spot) => isClearBetween(this.chart.room, at, spot))
      roamer.restLeft = this.between(...nature.rest)
      if (roamer.goal) roamer.facesRight = roamer.goal[0] > at[0]
    }
  }

  /** Some free spots that can be walked to from `home`; for a swimmer, the wet ones first. */
  private spotsRound(home: Point, { role }: Wanderer, { swims }: Nature): Point[] {
    const { room, land } = this.chart
    const [across, down] = role === 'wild' ? HAUNT : LAIR
    const posts = postsOf(this.chart.plan)
    const spots = Array.from({ length: 8 }, () => {
      const [angle, reach] = [this.between(0, 2 * Math.PI), Math.sqrt(this.between(0, 1))]
      return plus(home, [Math.cos(angle) * across, Math.sin(angle) * down], reach)
    }).filter(
      (spot) =>
        isClearBetween(room, home, spot) &&
        isInPlainView(this.chart, spot) &&
        posts.every((post) => distance(post, spot) > ELBOW_ROOM) &&
        this.roamers.every(
          (other) => role !== 'wild' || distance(other.goal ?? other.at, spot) > ELBOW_ROOM,
        ),
    )
    return swims
      ? [...spots.filter((spot) => land.surfaceAt(spot) === 'shallows'), ...spots]
      : spots
  }

  /** The emptiest haunt that suits it, and not one under the trainer's feet. */
  private homeFor({ role, id }: Wanderer, { swims }: Nature, trainer?: Point): Point {
    const { lair, shores, haunts } = this.chart.plan
    if (lair && role !== 'wild') return lair
    const trace = (swims ? shores : undefined) ?? haunts ?? shores
    const homes = trace ? pointsOf(trace) : []
    const crowding = (home: Point, index: number): number =>
      this.roamers.filter((other) => distance(other.home, home) < HAUNT[1]).length +
      (trainer && distance(trainer, home) < HAUNT[0] + NOTICES_WITHIN ? 1 : 0) +
      ((index + id) % homes.length) / (homes.length + 1)
    const scores = homes.map(crowding)
    return homes[scores.indexOf(Math.min(...scores))] ?? ORIGIN
  }

  private arrival(wanderer: Wanderer, trainer?: Point): Roamer {
    const { plan, land } = this.chart
    const nature = natureOf(wanderer.monster)
    const isFirst = !this.isGathered && this.roamers.length === 0 && wanderer.role === 'wild'
    const welcome = isFirst ? plan.welcome : undefined
    const home = welcome ?? this.homeFor(wanderer, nature, trainer)
    const spots = this.spotsRound(home, wanderer, nature)
    const cover = nature.swims ? 'shallows' : 'grass'
    return {
      wanderer,
      nature,
      home,
      at: welcome ?? spots.find((spot) => land.surfaceAt(spot) === cover) ?? spots[0] ?? home,
      restLeft: welcome ? 8 : this.between(0.8, 3),
      facesRight: !welcome && wanderer.id % 2 === 0,
      walked: 0,
      age: this.isGathered ? 0 : SETTLED,
      watching: false,
    }
  }
}

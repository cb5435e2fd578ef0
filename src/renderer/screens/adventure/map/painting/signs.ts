import { clamp } from '@game/lib/clamp'
import { arch } from '@renderer/ui/motion/easing'
import * as tokens from '../art/tokens'
import { contains, distance, minus, partWay, plus, type Area, type Point } from '../geometry'
import { canStand } from '../walking/footing'
import type { Roamer } from '../walking/herd'
import { keyOf, sizeOf } from '../walking/stops'
import { isAsleep, LEADER_SIZE, poppedUp } from './figures'
import { fraction, show, type Frame } from './frame'

/** What the bars, the goal and the side panel may cover, as insets from the edges of the view. */
const COVERED: Area = [50, 210, 380, 130]

/** A marker nearer the top than this would be under the bar. */
const MARKER_HEADROOM = 150

/** `count` things, each some share of the way through a cycle that `rate` times a second repeats. */
function cycling(
  { seconds }: Frame,
  count: number,
  rate: number,
  draw: (share: number, index: number) => void,
): void {
  for (let index = 0; index < count; index++)
    draw(fraction(seconds * rate + (index + 0.5) / count), index)
}

/** What lies on the ground, under everybody. */
export function paintGroundSigns(frame: Frame): void {
  const { outing, seconds } = frame
  for (const roamer of outing.herd.roamers) {
    const { wanderer, at, facesRight } = roamer
    if (wanderer.role !== 'wild') {
      show(frame, tokens.aura(wanderer.monster.type), at, {
        opacity: 0.8 + 0.2 * Math.sin(seconds * 2.5),
      })
    }
    if (!wanderer.tracked) continue
    const behind = facesRight ? -1 : 1
    for (let print = 0; print < 4; print++) {
      const opacity = 0.75 + 0.25 * Math.sin(seconds * 4 + print)
      const offset: Point = [behind * (52 + print * 25), (print % 2) * 17 - 2]
      const spot = plus(at, offset)
      if (canStand(outing.chart.room, spot))
        show(frame, tokens.PAW, spot, { turn: -behind * 1.4, opacity })
    }
  }
  const { errand } = outing
  const end = errand?.key ? undefined : errand?.corners.at(-1)
  if (end) show(frame, tokens.RING, end, { size: 0.6 + 0.06 * Math.sin(seconds * 8) })
  const chosen = outing.stopFor(errand?.key) ?? outing.nearest()
  if (chosen) show(frame, tokens.RING, chosen.at, { size: chosen.radius / 42 })
}

function glitter(frame: Frame, at: Point, size: number, count: number): void {
  cycling(frame, count, 0.7, (share, index) => {
    const offset: Point = [
      Math.sin(index * 2.4 + 1) * 0.46,
      -0.48 + Math.cos(index * 2.4 + 1) * 0.36,
    ]
    show(frame, tokens.SPARKLE, plus(at, offset, size), { size: arch(share) })
  })
}

function flingLeaves(frame: Frame, at: Point, share: number): void {
  const drawing = tokens.leaf(frame.outing.chart.plan.biome.undergrowth)
  for (let leaf = -3; leaf <= 3; leaf++) {
    const flung = plus(at, [leaf * 24 * share, -arch(share * 0.8) * (80 - Math.abs(leaf) * 13)])
    show(frame, drawing, flung, { turn: leaf + share * 5, opacity: 1 - share ** 3 })
  }
}

function paintRoamerSigns(frame: Frame, roamer: Roamer): void {
  const { wanderer, at } = roamer
  const size = sizeOf(roamer)
  const popped = poppedUp(frame, roamer)
  if (popped < 1) return flingLeaves(frame, at, popped)
  if (wanderer.form === 'gleaming') glitter(frame, at, size, 4)
  if (wanderer.caught && frame.outing.trainer) show(frame, tokens.BADGE, plus(at, [size * 0.4, -8]))
  if (wanderer.role !== 'wild') {
    cycling(frame, 7, 0.35, (share, index) => {
      const rising = plus(at, [Math.sin(index * 2.4) * 0.6, -share], size)
      show(frame, tokens.SPARKLE, rising, { size: 0.7 * arch(share) })
    })
  }
  if (isAsleep(roamer)) {
    cycling(frame, 2, 0.4, (share) => {
      const rising = plus(at, [20 + share * 22, -66 - share * 34])
      show(frame, tokens.SNORE, rising, {
        size: 0.5 + share * 0.6,
        opacity: Math.min(1, arch(share) * 2),
      })
    })
  }
}

/** Blades fly up round a trainer who runs through tall grass. */
function paintRustle(frame: Frame): void {
  const { trainer, chart } = frame.outing
  if (!trainer?.isMoving || frame.reducedMotion || chart.land.grassinessAt(trainer.at) < 0.5) return
  cycling(frame, 4, 2.2, (share, index) => {
    const side = index % 2 ? 1 : -1
    const flung = plus(trainer.at, [side * (14 + share * 32), -22 - arch(share) * 24])
    show(frame, tokens.leaf(chart.plan.biome.undergrowth), flung, {
      size: 0.7,
      turn: side * share * 3,
      opacity: 1 - share ** 3,
    })
  })
}

function paintHighlight(frame: Frame): void {
  const { outing, camera, highlight, seconds } = frame
  const stop = highlight && outing.stopFor(keyOf(highlight))
  if (!stop) return
  const bounce = Math.abs(Math.sin(seconds * 4)) * 12
  const { view } = camera
  const clear: Area = [
    view[0] + COVERED[0],
    view[1] + COVERED[1],
    view[2] - COVERED[2],
    view[3] - COVERED[3],
  ]
  if (contains(view, stop.at)) {
    const top = Math.max(stop.box[1], Math.min(view[1] + MARKER_HEADROOM, stop.at[1]))
    return show(frame, tokens.MARKER, [stop.at[0], top - bounce])
  }
  const edge: Point = [clamp(stop.at[0], clear[0], clear[2]), clamp(stop.at[1], clear[1], clear[3])]
  const [x, y] = minus(stop.at, edge)
  const tip = partWay(edge, stop.at, bounce / distance(edge, stop.at))
  show(frame, tokens.MARKER, tip, { turn: Math.atan2(-x, y) })
}

/** What floats over everybody. */
export function paintSigns(frame: Frame): void {
  const { outing, leader } = frame
  for (const roamer of outing.herd.roamers) paintRoamerSigns(frame, roamer)
  for (const { person, at, height } of outing.folk) {
    const bob = 3 * Math.sin(frame.seconds * 3 + at[0])
    if (person.hasNews) show(frame, tokens.NEWS, plus(at, [24, 22 - height + bob]))
  }
  for (const { at } of outing.finds) glitter(frame, at, 52, 2)
  if (leader?.gleaming && outing.trainer) glitter(frame, outing.trainer.leader.at, LEADER_SIZE, 3)
  paintRustle(frame)
  paintHighlight(frame)
}

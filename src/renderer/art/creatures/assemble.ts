import type { Design } from './design'
import { samplesOf } from './drawing/curve'
import { at, boxOf, type Box, type Placement } from './drawing/geometry'
import {
  copies,
  isSolid,
  overhang,
  patch,
  put,
  shapesOf,
  type Drawing,
  type Shape,
} from './drawing/shapes'
import { FRAME } from './drawing/svg'
import { mix, tint } from './drawing/tones'
import { jewelFor, JEWELS } from './gleam'
import { paletteOf, type Palette, type Swatches } from './palette'
import { BACKS } from './parts/backs'
import { CRESTS } from './parts/crests'
import { EARS, HORNS } from './parts/ears'
import { drawEye, drawMouth, type Mood } from './parts/face'
import { HEADS, type Head } from './parts/heads'
import { MANES } from './parts/manes'
import { MARKINGS, MASKS, SPARKLE } from './parts/markings'
import type { Part, Wrap } from './parts/part'
import { PROPS } from './parts/props'
import { TAILS } from './parts/tails'
import { WINGS } from './parts/wings'
import { PLANS } from './plans'
import type { Maturity, Pose } from './plans/plan'

const EAR_PLACES = [at(-27, -30, 0.92, 2, -0.9), at(29, -27)]
const HORN_PLACES = [at(-19, -36, 0.92, 0, -0.9), at(17, -36)]
const CREST_PLACE = at(-1, -42)
/** Horns and crests grow faster than the head that bears them. */
const ORNAMENT_SIZES = { baby: 0.9, grown: 1, mighty: 1.12 }

const TWINKLES = copies(patch('#fff', SPARKLE), at(33, -16, 1), at(40, -3, 0.5))

function attach(place: Placement | undefined, drawing: Drawing = []): Drawing {
  return place ? put(place, drawing) : []
}

function face(design: Design, head: Head, palette: Palette, mood: Mood): Drawing {
  const [far, near] = head.eyes
  const eye = (side: number): Drawing => drawEye(design.eyes ?? 'bright', mood, palette, side)
  return [
    head.muzzle?.(palette) ?? [],
    put(far, eye(-1)),
    put(near, eye(1)),
    attach(head.mouth, drawMouth(design.mouth ?? head.lips ?? 'smile', mood)),
  ]
}

function blush({ eyes: [far, near], snouted }: Head, { coat }: Palette): Drawing {
  const cheek = patch(mix(tint(coat), '#ff8296', 0.68), '0,0,7.5,4.8')
  return [
    put(at(near.x + 17, near.y + 21), cheek),
    snouted ? [] : put(at(far.x - 9, far.y + 21, 0.9, 0, 0.7), cheek),
  ]
}

function gleamingColours({ jewel, colours }: Design): Swatches {
  return jewel ? JEWELS[jewel] : jewelFor(colours)
}

/** A design's shapes from back to front, fitted to the picture. */
export function assemble(
  design: Design,
  mood: Mood,
  gleaming: boolean,
  framing: Framing = 'whole',
): Shape[] {
  const palette = paletteOf(gleaming ? gleamingColours(design) : design.colours)
  const part = <Name extends string>(parts: Record<Name, Part>, name?: Name): Drawing =>
    name ? parts[name](palette) : []
  const wrap = <Name extends string>(parts: Record<Name, Wrap>, name?: Name): ReturnType<Wrap> =>
    name ? parts[name](palette) : {}

  const pose: Pose = PLANS[design.plan]({
    ...palette,
    stage: design.stage,
    paws: design.paws ?? 'plain',
    markings: (place) => put(place, part(MARKINGS, design.markings)),
  })
  const head: Head = HEADS[design.head ?? 'round']
  const back = wrap(BACKS, design.back)
  const crest = wrap(CRESTS, design.crest)
  const scale = ORNAMENT_SIZES[design.stage]
  const tail = part(TAILS, design.tail)
  const mane = part(MANES, design.mane)
  const behindSkull = [
    put({ ...CREST_PLACE, scale }, crest.behind ?? []),
    copies(part(EARS, design.ears), ...EAR_PLACES),
    copies(put(at(0, 0, scale), part(HORNS, design.horns)), ...HORN_PLACES),
  ]
  const mask = part(MASKS, design.mask)
  const skull = overhang(
    palette.coat,
    head.skull,
    head.marks?.(palette) ?? [],
    mask,
    blush(head, palette),
  )

  const shapes = shapesOf([
    copies(part(WINGS, design.wings), ...(pose.wings ?? [])),
    pose.tail && !pose.airborne ? offTheGround(pose.tail, tail) : attach(pose.tail, tail),
    attach(pose.back, back.behind),
    attach(pose.hiddenBack, [back.behind ?? [], back.front ?? []]),
    attach(pose.crown, [mane, behindSkull]),
    attach(pose.hand, part(PROPS, design.holds)),
    pose.body,
    attach(pose.back, back.front),
    put(pose.head, pose.crown ? blush(head, palette) : [mane, behindSkull, skull]),
    put(pose.head, gleaming ? TWINKLES : [], face(design, head, palette, mood)),
    put(pose.crown ?? pose.head, attach(CREST_PLACE, crest.front)),
    pose.front ?? [],
  ])
  return framing === 'whole'
    ? frame(shapes, design.stage, pose.airborne)
    : closeIn(shapes, framing === 'face' ? pose.head : (pose.crown ?? pose.head), framing)
}

/** How large a head is drawn, and how far down the picture its centre is. */
const CLOSE_UPS = { face: { size: 2.1, y: 122 }, head: { size: 1.55, y: 180 } }

export type Framing = 'whole' | keyof typeof CLOSE_UPS

function closeIn(shapes: readonly Shape[], head: Placement, on: keyof typeof CLOSE_UPS): Shape[] {
  const scale = CLOSE_UPS[on].size / head.scale
  return put(at(FRAME / 2 - head.x * scale, CLOSE_UPS[on].y - head.y * scale, scale), shapes)
}

/** The fill stops here; the outline adds the rest of the way to y = 240. */
const GROUND = 236
const HOVER = 12
const HEADROOM = 11
const WIDEST = 234
const SHARE_OF_FRAME = { baby: 0.84, grown: 0.94, mighty: 1 }

const TAIL_LIFTS = [0, 10, 20, 30, 40]

function reachOf(shapes: readonly Shape[]): Box {
  const outlines = shapes.filter(isSolid).flatMap(({ curves }) => curves)
  return boxOf(outlines.flatMap((curve) => samplesOf(curve, 3)))
}

/** Raises a tail that would reach below the feet and prop its owner up in the air. */
function offTheGround(place: Placement, tail: Drawing): Shape[] {
  let shapes: Shape[] = []
  for (const lift of TAIL_LIFTS) {
    shapes = put({ ...place, turn: place.turn - lift }, tail)
    const { top, height } = reachOf(shapes)
    if (top + height <= 0) break
  }
  return shapes
}

/** Scales a creature to the size of its stage, centres it, and stands it on the ground or above. */
function frame(shapes: readonly Shape[], stage: Maturity, airborne = false): Shape[] {
  const { left, top, width, height } = reachOf(shapes)
  const floor = airborne ? GROUND - HOVER : GROUND
  const scale = SHARE_OF_FRAME[stage] * Math.min(WIDEST / width, (floor - HEADROOM) / height)
  return put(
    at(FRAME / 2 - (left + width / 2) * scale, floor - (top + height) * scale, scale),
    shapes,
  )
}

import { clamp } from '@game/lib/clamp'
import { traceFamilies } from '@game/roster/families'
import { FEATURES } from '@game/roster/look'
import type { Monster } from '@game/roster/monster'
import type { Design } from '@renderer/art/creatures/design'
import { turnHue } from '@renderer/art/creatures/drawing/tones'
import { retype } from '@renderer/art/creatures/invention/invent'
import { asLook, isDesign } from '@renderer/art/creatures/kit'
import { MATURITIES } from '@renderer/art/creatures/plans/plan'
import { check, type Sketch } from '../workshop/sketch'

export interface Relative {
  readonly id: number
  readonly monster: Monster
  /** How many evolutions after the one being designed it comes. Negative for one before it. */
  readonly steps: number
  readonly isOtherType: boolean
  /** How many of its age and type come before it, the one being designed included. */
  readonly twin: number
}

/** Twins are told apart by colour, this many degrees round the wheel. */
const TWIN_TURN = 67

/** The rest of a monster's family, the youngest first. */
export function relativesOf(sketch: Sketch, sketches: readonly Sketch[]): Relative[] {
  // By id, since names may still be blank or repeated.
  const byId = new Map(sketches.map((each) => [String(each.id), each]))
  const kinships = traceFamilies(
    [...byId].map(([name, each]) => ({
      ...check(each).monster,
      name,
      evolvesInto: each.evolvesInto.map(String),
    })),
  )
  const own = kinships.get(String(sketch.id))
  const alike = new Map([[`0 ${sketch.type}`, 1]])
  return (own?.family ?? []).flatMap((id) => {
    const other = byId.get(id)
    if (!other || other.id === sketch.id) return []
    const steps = (kinships.get(id)?.stage ?? 1) - (own?.stage ?? 1)
    const twin = alike.get(`${steps} ${other.type}`) ?? 0
    alike.set(`${steps} ${other.type}`, twin + 1)
    const isOtherType = other.type !== sketch.type
    return { id: other.id, monster: check(other).monster, steps, isOtherType, twin }
  })
}

/** The age nearest to its own that leaves room for the younger and the older. */
export function ageAmong(relatives: readonly Relative[], { stage }: Design): Design['stage'] {
  const [younger, older] = [relatives[0]?.steps ?? 0, relatives.at(-1)?.steps ?? 0]
  return ageAt(Math.max(Math.min(MATURITIES.indexOf(stage), 2 - older), -younger))
}

const ageAt = (place: number): Design['stage'] => MATURITIES[clamp(place, 0, 2)] ?? 'baby'

function takingAfter(design: Design, { monster, steps, isOtherType, twin }: Relative): Design {
  const dressed = isOtherType ? retype(design, monster.name, monster.type) : design
  const [coat, belly, accent, element] = dressed.colours
  const turned = (colour: string): string => (twin ? turnHue(colour, twin * TWIN_TURN) : colour)
  return {
    ...dressed,
    stage: ageAt(MATURITIES.indexOf(design.stage) + steps),
    colours: [turned(coat), belly, turned(accent), element],
  }
}

/** Whether somebody has designed it as another animal, which following would undo. */
export const goesItsOwnWay = ({ monster: { look } }: Relative, before: Design): boolean =>
  isDesign(look) && look.plan !== before.plan

/** A relative's look once `before` has become `after`. What set it apart before, it keeps. */
export function following(relative: Relative, before: Design, after: Design): Design {
  const own = relative.monster.look
  const now = takingAfter(after, relative)
  if (!isDesign(own) || goesItsOwnWay(relative, before)) return asLook(now)
  const was = takingAfter(before, relative)
  const colour = (at: 0 | 1 | 2 | 3): string =>
    (own.colours[at] === was.colours[at] ? now : own).colours[at]
  const apart = (['stage', ...FEATURES] as const).filter((choice) => own[choice] !== was[choice])
  return asLook({
    ...apart.reduce((kept, choice) => ({ ...kept, [choice]: own[choice] }), now),
    colours: [colour(0), colour(1), colour(2), colour(3)],
  })
}

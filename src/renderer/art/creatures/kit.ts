import { FEATURES, type Feature, type MonsterLook } from '@game/roster/look'
import type { Design } from './design'
import { GOLD, IVORY, LEAF, paletteOf, WOOD } from './palette'
import { BACKS } from './parts/backs'
import { CRESTS } from './parts/crests'
import { EARS, HORNS } from './parts/ears'
import { EYES, MOUTHS } from './parts/face'
import { HEADS, type Head } from './parts/heads'
import { MANES } from './parts/manes'
import { MARKINGS, MASKS } from './parts/markings'
import { PROPS } from './parts/props'
import { TAILS } from './parts/tails'
import { WINGS } from './parts/wings'
import { PLANS } from './plans'
import { MATURITIES, PAWS, type Paws, type Pose } from './plans/plan'

export type Choice = Feature | 'plan' | 'stage'
export type Option<Of extends Choice> = NonNullable<Design[Of]>

const idsOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[]

/** All that a look can name. Players' rosters store these ids, so none may be renamed or removed. */
export const KIT: { readonly [Of in Choice]: readonly Option<Of>[] } = {
  plan: idsOf(PLANS),
  stage: MATURITIES,
  head: idsOf(HEADS),
  eyes: idsOf(EYES),
  mouth: idsOf(MOUTHS),
  mask: idsOf(MASKS),
  ears: idsOf(EARS),
  horns: idsOf(HORNS),
  crest: idsOf(CRESTS),
  mane: idsOf(MANES),
  back: idsOf(BACKS),
  wings: idsOf(WINGS),
  tail: idsOf(TAILS),
  markings: idsOf(MARKINGS),
  paws: PAWS,
  holds: idsOf(PROPS),
}

/** Whether the kit has all that a look names. */
export function isDesign(look: MonsterLook | undefined): look is Design {
  if (!look) return false
  return idsOf(KIT).every(
    (choice) => look[choice] === undefined || KIT[choice].some((id) => id === look[choice]),
  )
}

interface Body {
  readonly pose: Pose
  readonly isMarked: boolean
  /** Those that it draws in a way of their own. */
  readonly paws: readonly Paws[]
}

const bodies = new Map<string, Body>()

/** Finds what a plan has room for by posing it, so that there is no list to keep in step. */
function bodyOf({ plan, stage }: Design): Body {
  const key = `${plan} ${stage}`
  const known = bodies.get(key)
  if (known) return known
  let isMarked = false
  const markings = (): [] => {
    isMarked = true
    return []
  }
  const poseIn = (paws: Paws): Pose =>
    PLANS[plan]({ ...paletteOf([WOOD, IVORY, GOLD, LEAF]), stage, paws, markings })
  const drawn = PAWS.map((paws) => JSON.stringify(poseIn(paws)))
  const paws = PAWS.filter((_, place) => drawn.indexOf(drawn[place] ?? '') === place)
  const body = { pose: poseIn('plain'), isMarked, paws }
  bodies.set(key, body)
  return body
}

/** A body that is its own head has no skull to carry a snout, but it can have a beak. */
const headsFor = (design: Design): readonly Option<'head'>[] =>
  bodyOf(design).pose.crown ? ['round', 'songbird'] : KIT.head

const headOf = (design: Design): Design['head'] =>
  headsFor(design).find((head) => head === design.head)

export function hasPlaceFor(design: Design, feature: Feature): boolean {
  const { pose, isMarked, paws } = bodyOf(design)
  const head: Head = HEADS[headOf(design) ?? 'round']
  const places: Partial<Record<Feature, unknown>> = {
    mask: !pose.crown,
    mouth: head.mouth,
    back: pose.back ?? pose.hiddenBack,
    wings: pose.wings,
    tail: pose.tail,
    holds: pose.hand,
    markings: isMarked,
    paws: paws.length > 1,
  }
  return !(feature in places) || Boolean(places[feature])
}

/** Those that each look different on this design. */
export function optionsFor(design: Design, choice: Choice): readonly Option<Choice>[] {
  if (choice === 'head') return headsFor(design)
  return choice === 'paws' ? bodyOf(design).paws : KIT[choice]
}

/** As it is seen. A look keeps the parts that its body has no place for, in case that changes. */
export function asWorn(design: Design): Design {
  const hidden = FEATURES.filter((feature) => design[feature] && !hasPlaceFor(design, feature))
  return hidden.reduce<Design>((worn, feature) => ({ ...worn, [feature]: undefined }), {
    ...design,
    head: headOf(design),
  })
}

/** As it is stored. */
export function asLook(design: Design): Design {
  const { plan, stage, colours } = design
  const worn = FEATURES.filter((feature) => design[feature])
  return worn.reduce((look, feature) => ({ ...look, [feature]: design[feature] }), {
    plan,
    stage,
    colours,
  })
}

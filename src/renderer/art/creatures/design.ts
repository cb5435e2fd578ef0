import type { JEWELS } from './gleam'
import type { Swatches } from './palette'
import type { BACKS } from './parts/backs'
import type { CRESTS } from './parts/crests'
import type { EARS, HORNS } from './parts/ears'
import type { EYES, MOUTHS } from './parts/face'
import type { HEADS } from './parts/heads'
import type { MANES } from './parts/manes'
import type { MARKINGS, MASKS } from './parts/markings'
import type { PROPS } from './parts/props'
import type { TAILS } from './parts/tails'
import type { WINGS } from './parts/wings'
import type { PLANS } from './plans'
import type { Paws, Maturity } from './plans/plan'

/** Everything that makes one creature itself: a plan, four colours and the names of its parts. */
export interface Design {
  readonly plan: keyof typeof PLANS
  readonly stage: Maturity
  readonly colours: Swatches
  /** The gleaming form's colours, where the automatic choice will not do. */
  readonly jewel?: keyof typeof JEWELS
  readonly head?: keyof typeof HEADS
  readonly eyes?: keyof typeof EYES
  readonly mouth?: keyof typeof MOUTHS
  readonly mask?: keyof typeof MASKS
  readonly ears?: keyof typeof EARS
  readonly horns?: keyof typeof HORNS
  readonly crest?: keyof typeof CRESTS
  readonly mane?: keyof typeof MANES
  readonly back?: keyof typeof BACKS
  readonly wings?: keyof typeof WINGS
  readonly tail?: keyof typeof TAILS
  readonly markings?: keyof typeof MARKINGS
  readonly paws?: Paws
  readonly holds?: keyof typeof PROPS
}

export type Designs = Readonly<Record<string, Design>>

/** Relatives: each member is the shared design with its own changes. */
export function family(
  shared: Omit<Design, 'stage'>,
  members: Record<string, Partial<Design> & Pick<Design, 'stage'>>,
): Designs {
  return Object.fromEntries(
    Object.entries(members).map(([name, own]) => [name, { ...shared, ...own }]),
  )
}

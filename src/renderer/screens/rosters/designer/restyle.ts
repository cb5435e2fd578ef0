import { FEATURES, type Feature } from '@game/roster/look'
import { MONSTER_TYPES } from '@game/roster/monster'
import type { Design } from '@renderer/art/creatures/design'
import { cycle } from '@renderer/art/creatures/drawing/geometry'
import { invent } from '@renderer/art/creatures/invention/invent'
import { SPECIES, type Species } from '@renderer/art/creatures/invention/species'
import { asLook } from '@renderer/art/creatures/kit'

/** What makes a body the animal that it is. The other features are only dress. */
const ANATOMY = ['head', 'ears', 'horns', 'wings', 'tail', 'paws'] as const

const KINDS: readonly Species[] = [
  { ...SPECIES.bird, plan: ['origami', 'nester'] },
  { ...SPECIES.bird, plan: ['floater'], head: ['duck'] },
  { ...SPECIES.bird, plan: ['strider'], head: ['heron'] },
  { ...SPECIES.flier, plan: ['hornet'], wings: ['glass'] },
  { ...SPECIES.grazer, plan: ['plodder'], head: ['ox'] },
  { plan: ['seahorse'], head: ['seahorse'] },
  ...Object.values(SPECIES),
]

const kindOf = (plan: Design['plan']): Species =>
  KINDS.find((kind) => kind.plan.includes(plan)) ?? { plan: [plan] }

function suits(design: Design, feature: Feature): boolean {
  const usual: readonly unknown[] | undefined = kindOf(design.plan)[feature]
  return usual ? usual.includes(design[feature]) : feature === 'tail' || !design[feature]
}

/** The features that can only be somebody's own idea, such as a beak on a cat. */
export const oddities = (design: Design): Feature[] =>
  FEATURES.filter((feature) => design[feature] && !suits(design, feature))

/** A bird's body brings a beak and wings with it, unless the player has chosen otherwise. */
export function withBody(
  design: Design,
  plan: Design['plan'],
  chosen: ReadonlySet<Feature>,
): Design {
  if (plan === design.plan) return design
  const moved = { ...design, plan }
  return ANATOMY.filter((feature) => !chosen.has(feature) && !suits(moved, feature)).reduce(
    (fitted, feature) => ({ ...fitted, [feature]: kindOf(plan)[feature]?.[0] }),
    moved,
  )
}

/** Any animal in any type's dress, of the same age. */
export function surprising({ stage }: Design, seed: number): Design {
  const ages = [300, 400, 500]
  return asLook({
    ...invent(String(seed), cycle(MONSTER_TYPES, seed), cycle(ages, seed >> 4)),
    stage,
  })
}

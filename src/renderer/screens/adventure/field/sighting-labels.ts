import type { SightingView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'
import type { Monster } from '@game/roster/monster'
import { designFor } from '@renderer/art/creatures/casting'
import type { Design } from '@renderer/art/creatures/design'
import { t } from '@shared/translator'

export const SHAPES = {
  'four-legged': ['prowler', 'sitter', 'pouncer', 'trotter', 'plodder', 'frog'],
  birdlike: ['percher', 'strider', 'soarer', 'origami', 'nester', 'floater'],
  round: ['dumpling', 'woolball', 'furball', 'ooze', 'pudding', 'cocoon', 'gadget', 'cauldron'],
  'many-legged': ['moth', 'hornet', 'mantis', 'beetle', 'crawler', 'crab', 'jelly', 'starfish'],
  craggy: ['boulder', 'burrower', 'volcano', 'cairn'],
  upright: ['brawler', 'kicker', 'ape', 'toddler', 'lounger', 'saurian', 'mystic'],
  shelled: ['tortoise', 'clam', 'nautilus'],
  leafy: ['root', 'stalk', 'pitcher', 'pod', 'tree', 'shrub'],
  snaky: ['serpent', 'wyrm', 'grub'],
  floating: ['spook', 'flutterer', 'nimbus'],
  finned: ['fish', 'paddler', 'seahorse'],
} as const satisfies Record<string, readonly Design['plan'][]>

type Shape = keyof typeof SHAPES

const SHAPE_OF_PLAN = new Map(
  Object.entries(SHAPES).flatMap(([shape, plans]) => plans.map((plan) => [plan, shape as Shape])),
)

/** What the silhouette shows, and no more: its size, and the first thing that an eye would notice. */
function strangerLabel(monster: Monster): string {
  if (monster.picture) return t('strangers.pictured')
  const { plan, stage, wings, horns } = designFor(monster)
  const shape = SHAPE_OF_PLAN.get(plan) ?? 'round'
  if (wings && shape !== 'birdlike') return t(`strangers.winged.${stage}`)
  const isCommonShape = shape === 'four-legged' || shape === 'upright'
  return t(`strangers.${horns && isCommonShape ? 'horned' : shape}.${stage}`)
}

/** Each sighting's entry in the list. Those that would sound alike are numbered. */
export function sightingLabels(sightings: readonly SightingView[], world: World): string[] {
  const labels = sightings.map(({ status, name }) =>
    status === 'unseen' ? strangerLabel(world.named(name)) : t('adventure.world.meet', { name }),
  )
  const countIn = (some: string[], label: string) => some.filter((each) => each === label).length
  return labels.map((label, place) =>
    countIn(labels, label) === 1
      ? label
      : t('adventure.world.numbered', {
          label,
          number: countIn(labels.slice(0, place + 1), label),
        }),
  )
}

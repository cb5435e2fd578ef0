import { hashText } from '../../../../game/lib/hash'
import type { Design } from '../design'
import { cycle } from '../drawing/geometry'
import { turnHue } from '../drawing/tones'
import type { Swatches } from '../palette'
import type { Maturity } from '../plans/plan'
import { SPECIES, type Species } from './species'
import { lookOf, type TypeLook } from './type-looks'

const GROWN_STRENGTH = 350
const MIGHTY_STRENGTH = 480
const HUE_TURNS = [-14, -7, 0, 7, 14]
const EYES_BY_STAGE = {
  baby: ['button', 'button', 'bright', 'sweet', 'wide'],
  grown: ['bright', 'keen', 'sweet', 'regal', 'sleepy'],
  mighty: ['keen', 'fierce', 'regal'],
} as const

/** Each choice hashes its own label, so that a new option in one list leaves the rest as they were. */
function chooser(name: string) {
  // The low bits of FNV-1a follow the text too closely to choose with.
  const roll = (label: string): number => hashText(`${label}:${name}:${label}`) >>> 9
  return {
    one: <Item>(label: string, items: readonly Item[]): Item => cycle(items, roll(label)),
    any: <Item>(label: string, items?: readonly Item[]): Item | undefined =>
      items && cycle(items, roll(label)),
  }
}

function stageOf(strength: number): Maturity {
  if (strength >= MIGHTY_STRENGTH) return 'mighty'
  return strength >= GROWN_STRENGTH ? 'grown' : 'baby'
}

function coloursOf(name: string, look: TypeLook): Swatches {
  const { one } = chooser(name)
  const [coat, belly, accent, element] = one('colours', look.colours)
  return [
    turnHue(coat, one('coat', HUE_TURNS)),
    belly,
    turnHue(accent, one('accent', HUE_TURNS)),
    element,
  ]
}

/** A design for any monster: the name picks the animal, the type dresses it, the strength ages it. */
export function invent(name: string, type: string, strength: number): Design {
  const { one, any } = chooser(name)
  const look = lookOf(type)
  const species: Species = SPECIES[one('species', look.species)]
  const stage = stageOf(strength)
  const plan = one('plan', species.plan)
  // One grand feature at most: a mane, wings and spines together hide the animal.
  const glory = stage === 'baby' ? undefined : one('glory', ['mane', 'back', 'back', 'wings'])
  const winged = species.wings !== undefined || (glory === 'wings' && stage === 'mighty')
  const hasTypeWings = !species.wings || species.wings.includes('feathered')
  const head = any('head', species.head)
  return {
    plan,
    stage,
    head,
    colours: coloursOf(name, look),
    eyes: one('eyes', EYES_BY_STAGE[stage]),
    mouth: any('mouth', species.mouth),
    mask: any('mask', species.mask),
    paws: any('paws', species.paws),
    ears: any('ears', species.ears ?? (stage === 'mighty' ? look.ears : undefined)),
    horns: any('horns', species.horns),
    crest: any('crest', look.crest),
    tail: any('tail', species.tail ?? look.tail),
    markings: any('markings', species.markings ?? look.markings),
    wings: winged
      ? any('wings', (hasTypeWings ? look.wings : undefined) ?? species.wings)
      : undefined,
    mane: glory === 'mane' && head ? any('mane', look.mane) : undefined,
    back: glory === 'back' && !winged ? any('back', look.back) : undefined,
    holds: one('holding', [true, false]) ? any('holds', look.holds) : undefined,
  }
}

const ELEMENTAL_EARS: readonly Design['ears'][] = ['fin', 'flame', 'leaf']
const ELEMENTAL_HORNS: readonly Design['horns'][] = ['bolts', 'crystals', 'lamps']

/** The same animal with the colours and features of another type. */
export function retype(design: Design, name: string, type: string): Design {
  const { any } = chooser(name)
  const look = lookOf(type)
  return {
    ...design,
    jewel: undefined,
    colours: coloursOf(name, look),
    crest: any('crest', look.crest),
    markings: design.head ? any('markings', look.markings) : design.markings,
    mask: undefined,
    ears: ELEMENTAL_EARS.includes(design.ears) ? any('ears', look.ears) : design.ears,
    horns:
      any('horns', look.horns) ??
      (ELEMENTAL_HORNS.includes(design.horns) ? undefined : design.horns),
    tail: design.tail && any('tail', look.tail),
    back: design.back && any('back', look.back),
    mane: design.mane && !design.wings && !design.back ? any('mane', look.mane) : undefined,
    wings: design.wings && (any('wings', look.wings) ?? 'feathered'),
    holds: design.holds && any('holds', look.holds),
  }
}

import { INK } from '../../type-colours'
import { moveCurve, type Curve } from '../drawing/curve'
import { at, outOf, type Placement } from '../drawing/geometry'
import { line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { outlinesOf, tipOf } from '../drawing/sketch'
import { mix, shade } from '../drawing/tones'
import { IVORY } from '../palette'
import type { Kit, Paws } from './plan'

const TALON = '#ffb23e'

const isNear = (tube: string): boolean => tube.startsWith('~')

function joined(tube: string, end: string, place: Placement): Curve[] {
  const ends = outlinesOf(end).map((curve) => moveCurve(curve, outOf(place)))
  return [...outlinesOf(tube), ...ends]
}

function cuff({ paws, belly, accent }: Kit, tube: string): Drawing {
  if (paws !== 'socks' && paws !== 'boots') return []
  const colour = paws === 'socks' ? belly : accent
  return put(tipOf(tube), patch(isNear(tube) ? colour : shade(colour), '0,-6,24,20'))
}

/** A leg along a tube, ending in a foot. An open tube (`~`) is on the near side of the body. */
export function leg(kit: Kit, tube: string): Drawing {
  const colour = isNear(tube) ? kit.coat : kit.far
  const ankle = { ...tipOf(tube), turn: 0 }
  if (kit.paws === 'hooves') {
    const hoof = patch(mix(kit.accent, INK, 0.45), '0,7,20,10')
    return solid(
      colour,
      joined(tube, '-10,-3! 10,-3! 12,10! 0,11.5 -14,10!', ankle),
      put(ankle, hoof),
    )
  }
  const toes =
    kit.paws === 'claws'
      ? patch(IVORY, '-14,7,3,5,20 | -6.5,8.5,3.2,5.5 | 2,8.5,3.2,5.5')
      : line('-9,5 -9.5,10 | -2,6 -2,11', INK, 1.9)
  const foot = joined(tube, '-2,-7 10,0 8,9.5 -4,11 -15,8.5 -14,-1', ankle)
  return solid(colour, foot, cuff(kit, tube), put(ankle, toes))
}

/** An arm along a tube, ending in a hand. */
export function arm(kit: Kit, tube: string): Drawing {
  const colour = isNear(tube) ? kit.coat : kit.far
  const wrist = tipOf(tube)
  if (kit.paws === 'gloves') return fist(kit, tube)
  const fingers =
    kit.paws === 'claws'
      ? patch(IVORY, '-6.5,-10,2.8,4.4,-25 | 0,-12,2.8,4.6 | 6.5,-10,2.8,4.4,25')
      : line('-3.5,-12 -3,-7 | 3.5,-12 3,-7', INK, 1.8)
  return solid(colour, joined(tube, '0,-2,11,10.5', wrist), cuff(kit, tube), put(wrist, fingers))
}

export function fist(kit: Kit, tube: string): Drawing {
  const colour = isNear(tube) ? kit.coat : kit.far
  const covering: Partial<Record<Paws, string>> = {
    gloves: kit.element,
    socks: kit.belly,
    boots: kit.accent,
  }
  const gloved = kit.paws === 'gloves'
  const knuckles = gloved ? [] : line('-4,-16 -4,-10 | 3.5,-16 3.5,-10', INK, 1.9)
  const hand = [
    solid(IVORY, '-6,6,4 0,7,4 6,6,4'),
    solid(
      covering[kit.paws] ?? kit.coat,
      '0,-16 11,-12 12,-1 0,5 -12,-1 -11,-12',
      knuckles,
      line('12,-5 5,-5 3,-1', INK, 1.9),
    ),
  ]
  return [solid(colour, tube), put(tipOf(tube), put(at(0, 0, gloved ? 1.35 : 1.05), hand))]
}

/** A bird's leg along a tube, ending in three toes. */
export function shank(tube: string): Drawing {
  const { x, y } = tipOf(tube)
  const toes = '0,0,4.4 -19,1,3.4 | 0,0,4.4 -9,7,3.6 | 0,0,4.4 10,4,3.2'
  return solid(TALON, joined(tube, toes, at(x, y)))
}

/** A pale front crossed by lines, as on a reptile. */
export function plated(belly: string, outline: string, place: Placement): Drawing {
  const seams = '-60,-30 0,-22 60,-30 | -60,-10 0,-2 60,-10 | -60,10 0,18 60,10 | -60,28 0,36 60,28'
  return patch(belly, outline, put(place, line(seams, shade(belly), 2)))
}

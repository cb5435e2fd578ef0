import { HABITATS, OUTFITS } from '@game/adventure/ids'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { PROPS } from '../scenery/testing/gallery'
import { pixelsOf } from '../scenery/testing/pixels'
import { counterSvg } from './counter'
import { tallGrassSvg } from './tall-grass'
import { trainerSvg } from './trainer'

function edgesMeantToBeTouched(name: string) {
  if (name.startsWith('keeper')) return ['bottom']
  return name.startsWith('counter') ? ['bottom', 'left'] : []
}

it.each(PROPS)('$name is drawn inside its frame', ({ name, draw }) => {
  const pixels = pixelsOf(draw(), 400)
  expect(pixels.brightness).toBeGreaterThan(0.01)
  expect(pixels.touchedEdges).toEqual(edgesMeantToBeTouched(name))
})

it('draws every variant of a prop differently', () => {
  expect(new Set(PROPS.map(({ draw }) => draw())).size).toBe(PROPS.length)
})

it('keeps a trainer of any name and outfit inside the frame', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('stand', 'wave'),
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom(...OUTFITS),
      (pose, name, outfit) => {
        expect(pixelsOf(trainerSvg(pose, name, outfit), 190).touchedEdges).toEqual([])
      },
    ),
    { numRuns: 20 },
  )
})

it('leaves the middle of the counter clear for the keeper and the capsules', () => {
  const { alphaIn } = pixelsOf(counterSvg('day'), 160)
  expect(new Set(alphaIn(20, 0, 76, 65))).toEqual(new Set([0]))
  expect(new Set(alphaIn(20, 68, 76, 100))).toEqual(new Set([255]))
})

it.each(HABITATS)(
  'has no gap in the heart of the cover in the %s for a monster to show through',
  (habitat) => {
    const { alphaIn } = pixelsOf(tallGrassSvg('day', habitat), 80)
    expect(Math.min(...alphaIn(25, 18, 55, 35))).toBeGreaterThan(240)
  },
)

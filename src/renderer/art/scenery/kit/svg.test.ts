import { expect, it } from 'vitest'
import { place, svgDocument } from './svg'

it('stores art once however often, and however deeply, it is placed', () => {
  const dot = '<circle r="1"/>'
  const pair = place(0, 0, dot) + place(5, 0, dot)
  const svg = svgDocument(10, 10, place(0, 0, pair), place(0, 5, pair))
  expect(svg.match(/<circle/g)).toHaveLength(1)
  expect(svg.match(/id="\w+"/g)).toEqual(['id="s0"', 'id="s1"'])
  expect(svg.match(/href="#\w+"/g)).toEqual(['s0', 's0', 's1', 's1'].map((id) => `href="#${id}"`))
})

it('shortens long decimals, keeping more of the small ones', () => {
  const svg = svgDocument(10, 10, place(123.456789, 1.234567e-14, '', { scale: 0.666666 }))
  expect(svg).toContain('translate(123 0) scale(0.67)')
})

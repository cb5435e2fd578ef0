import { expect, it } from 'vitest'
import { pixelsOf } from '@renderer/art/scenery/testing/pixels'
import { drawing } from '../drawing'
import { PROPS } from '.'

it.each(Object.entries(PROPS))(
  '%s is drawn, and keeps within its box',
  async (id, { art, box }) => {
    const svg = await drawing(id, box, () => art('day')).svg()
    const { opaqueShare, touchedEdges } = pixelsOf(svg, Math.round(box[2] - box[0]))
    expect(opaqueShare).toBeGreaterThan(0.05)
    expect(touchedEdges).toEqual([])
  },
)

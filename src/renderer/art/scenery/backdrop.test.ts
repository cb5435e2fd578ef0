import { describe, expect, it } from 'vitest'
import { backdropSvg, SCENES } from './backdrop'
import { BACKDROPS, PROPS } from './testing/gallery'
import { pixelsOf } from './testing/pixels'

describe.each(SCENES)('the %s backdrop', (scene) => {
  it('fills its frame by day and by night, and is darker at night', async () => {
    const day = pixelsOf(await backdropSvg(scene, 'day'), 320)
    const night = pixelsOf(await backdropSvg(scene, 'night'), 320)
    expect([day.height, night.height]).toEqual([200, 200])
    expect([day.opaqueShare, night.opaqueShare]).toEqual([1, 1])
    expect(night.brightness).toBeLessThan(day.brightness * 0.9)
    expect(night.brightness).toBeGreaterThan(0.25)
  })
})

it('gives every scene its own picture', async () => {
  const pictures = await Promise.all(BACKDROPS.map(({ draw }) => draw()))
  expect(new Set(pictures).size).toBe(BACKDROPS.length)
})

it.each([...BACKDROPS, ...PROPS])('$name is stable, compact, plain markup', async ({ draw }) => {
  const svg = await draw()
  expect(await draw()).toBe(svg)
  expect(svg.length).toBeLessThan(250_000)
  expect(svg).not.toMatch(/NaN|undefined|Infinity|[{}]|<(text|filter|animate|script|image)/)
})

import { expect, it } from 'vitest'
import { BACKDROPS, PROPS } from './testing/gallery'

it('gives every scene its own picture', async () => {
  const pictures = await Promise.all(BACKDROPS.map(({ draw }) => draw()))
  expect(new Set(pictures).size).toBe(BACKDROPS.length)
})

it('draws every variant of a prop differently', () => {
  expect(new Set(PROPS.map(({ draw }) => draw())).size).toBe(PROPS.length)
})

it.each([...BACKDROPS, ...PROPS])('$name is stable, compact, plain markup', async ({ draw }) => {
  const svg = await draw()
  expect(await draw()).toBe(svg)
  expect(svg.length).toBeLessThan(250_000)
  expect(svg).not.toMatch(/NaN|undefined|Infinity|[{}]|<(text|filter|animate|script|image)/)
})

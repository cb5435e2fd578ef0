import { MONSTER_TYPES } from '@game/roster/monster'
import { typeColour } from '@renderer/art/type-colours'
import { wcagContrast } from 'culori'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'

const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8')
const coloursIn = (text) =>
  Object.fromEntries([...text.matchAll(/--([\w-]+): (#\w+)/g)].map(([, name, hex]) => [name, hex]))
const day = coloursIn(css.slice(0, css.indexOf("[data-theme='night']")))
const night = coloursIn(css)
const PAPERS = ['paper', 'paper-sunk', 'paper-raised']

// axe can't judge text that lies over scenery, so the pairs are checked at their source as well.
describe.each([
  ['day', day],
  ['night', night],
])('by %s', (_, colours) => {
  const least = (name, grounds) =>
    Math.min(...grounds.map((ground) => wcagContrast(colours[name], colours[ground])))

  test.each(['text', 'text-soft', 'text-problem', 'text-good'])('%s reads on any paper', (text) => {
    expect(least(text, PAPERS)).toBeGreaterThanOrEqual(4.5)
  })

  test('the edges of controls and the focus ring stand out', () => {
    expect(least('edge', PAPERS)).toBeGreaterThanOrEqual(3)
    expect(least('focus', [...PAPERS, 'focus-halo'])).toBeGreaterThanOrEqual(3)
  })
})

test('ink reads on every bright fill and on the colour of any type', () => {
  const fills = ['cream', 'sun', 'leaf', 'sky', 'coral', 'lilac', 'peach'].map((name) => day[name])
  const types = [...MONSTER_TYPES, ...Array.from({ length: 2000 }, (_, n) => `Type ${n}`)]
  const contrasts = [...fills, ...types.map(typeColour)].map((fill) => wcagContrast(day.ink, fill))
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5)
})

import { MONSTER_TYPES } from '@game/roster/monster'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { INK } from '../type-colours'
import { MOODS } from './parts/face'
import { FORMS, portraitSvg } from './portrait'
import { BUILT_IN_ROSTER } from './testing/built-in-roster'
import { inventedRoster } from './testing/invented-roster'
import { countPieces, coverage, difference, rasterise } from './testing/raster'

const SIZE = 64
const UNITS_PER_PIXEL = 256 / SIZE
const RETYPED = BUILT_IN_ROSTER.map((monster, i) => ({
  ...monster,
  type: MONSTER_TYPES[i % MONSTER_TYPES.length],
}))
const EVERY_TENTH = BUILT_IN_ROSTER.filter((_, i) => i % 10 === 0)

const silhouette = (monster) => portraitSvg(monster, { form: 'silhouette' })

function extent(covered) {
  const columns = [...covered].map((pixel) => (pixel % SIZE) * UNITS_PER_PIXEL)
  const rows = [...covered].map((pixel) => Math.floor(pixel / SIZE) * UNITS_PER_PIXEL)
  return {
    left: Math.min(...columns),
    top: Math.min(...rows),
    right: Math.max(...columns) + UNITS_PER_PIXEL,
    bottom: Math.max(...rows) + UNITS_PER_PIXEL,
  }
}

/** The share of a portrait's pixels that clearly change from one look to another. */
function change(monster, first, second) {
  const [a, b] = [first, second].map((look) => rasterise(portraitSvg(monster, look), SIZE).pixels)
  const covered = [...coverage(silhouette(monster), SIZE)]
  const changed = covered.filter((pixel) =>
    [0, 1, 2].some((channel) => Math.abs(a[pixel * 4 + channel] - b[pixel * 4 + channel]) > 30),
  )
  return changed.length / covered.length
}

describe.each([
  ['built-in', BUILT_IN_ROSTER],
  ['retyped', RETYPED],
  ['invented', inventedRoster(152)],
])('%s portraits', (_, roster) => {
  it('fill the frame without touching its edge, on or just above the ground', () => {
    for (const monster of roster) {
      const { left, top, right, bottom } = extent(coverage(portraitSvg(monster), SIZE, 1))
      expect(Math.min(left, top, 256 - right), monster.name).toBeGreaterThan(0)
      expect(bottom, monster.name).toBeGreaterThanOrEqual(228)
      expect(bottom, monster.name).toBeLessThanOrEqual(244)
      expect(Math.max(right - left, bottom - top) / 256, monster.name).toBeGreaterThan(0.65)
    }
  })

  it('are in one piece', () => {
    const broken = roster.filter(
      (monster) => countPieces(coverage(silhouette(monster), 128), 128) !== 1,
    )
    expect(broken).toEqual([])
  })
})

describe('silhouettes', () => {
  it('differ by a tenth of their area or more for every pair in the built-in roster', () => {
    const shapes = BUILT_IN_ROSTER.map((monster) => ({
      name: monster.name,
      covered: coverage(silhouette(monster), SIZE),
    }))
    const alike = shapes.flatMap((a, i) =>
      shapes
        .slice(i + 1)
        .filter((b) => difference(a.covered, b.covered) < 0.1)
        .map((b) => `${a.name} and ${b.name}`),
    )
    expect(alike).toEqual([])
  })

  it('are all ink, and give away no mood', () => {
    for (const monster of EVERY_TENTH) {
      expect(new Set(silhouette(monster).match(/#[\da-f]{6}\b/g))).toEqual(new Set([INK]))
      for (const mood of MOODS)
        expect(portraitSvg(monster, { form: 'silhouette', mood })).toBe(silhouette(monster))
    }
  })

  it('cover what the portrait covers', () => {
    for (const monster of BUILT_IN_ROSTER) {
      const gap = difference(
        coverage(silhouette(monster), SIZE),
        coverage(portraitSvg(monster), SIZE),
      )
      expect(gap, monster.name).toBeLessThan(0.01)
    }
  })
})

describe('looks', () => {
  it('change the face, and only the face, with the mood', () => {
    for (const monster of EVERY_TENTH) {
      expect(new Set(MOODS.map((mood) => portraitSvg(monster, { mood }))).size).toBe(MOODS.length)
      for (const mood of MOODS.slice(1)) {
        const changed = change(monster, {}, { mood })
        expect(changed, `${monster.name}, ${mood}`).toBeGreaterThan(0.005)
        expect(changed, `${monster.name}, ${mood}`).toBeLessThan(0.2)
      }
    }
  })

  it('recolour a third or more of every gleaming monster', () => {
    const dull = BUILT_IN_ROSTER.filter(
      (monster) => change(monster, {}, { form: 'gleaming' }) < 1 / 3,
    )
    expect(dull).toEqual([])
  })
})

describe('any monster', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', 'constructor', '"/><b>'),
  )
  const monsters = fc.record({
    name: fc.oneof(text, fc.constantFrom(...BUILT_IN_ROSTER.map(({ name }) => name))),
    type: fc.oneof(text, fc.constantFrom(...MONSTER_TYPES)),
    strength: fc.oneof(
      fc.integer({ min: 1, max: 800 }),
      fc.double({ min: Number.MIN_VALUE, noNaN: true }),
    ),
  })
  const looks = fc.record({ form: fc.constantFrom(...FORMS), mood: fc.constantFrom(...MOODS) })

  it('gets the same plain, drawable SVG every time', () => {
    fc.assert(
      fc.property(monsters, looks, (monster, look) => {
        const svg = portraitSvg(monster, look)
        expect(portraitSvg({ ...monster }, look)).toBe(svg)
        expect(svg).toContain('viewBox="0 0 256 256"')
        expect(svg).not.toMatch(/NaN|Infinity|undefined/)
        for (const [, tag] of svg.matchAll(/<(\w+)/g))
          expect(tag).toMatch(/^(svg|defs|path|clipPath|g|use)$/)
        expect(coverage(svg, 32).size).toBeGreaterThan(100)
      }),
    )
  })

  it('keeps its name and type out of the markup', () => {
    expect(portraitSvg({ name: 'Zzyzx', type: 'Qwerty', strength: 1 })).not.toMatch(/Zzyzx|Qwerty/)
  })
})

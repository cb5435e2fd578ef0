import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { INK } from '../type-colours'
import { MOODS } from './parts/face'
import { portraitSvg } from './portrait'
import { anyLook, anyMonster } from './testing/any-monster'
import { BUILT_IN_ROSTER } from './testing/built-in-roster'

const EVERY_TENTH = BUILT_IN_ROSTER.filter((_, i) => i % 10 === 0)

const silhouette = (monster) => portraitSvg(monster, { form: 'silhouette' })

describe('silhouettes', () => {
  it('are all ink, and give away no mood', () => {
    for (const monster of EVERY_TENTH) {
      expect(new Set(silhouette(monster).match(/#[\da-f]{6}\b/g))).toEqual(new Set([INK]))
      for (const mood of MOODS)
        expect(portraitSvg(monster, { form: 'silhouette', mood })).toBe(silhouette(monster))
    }
  })
})

describe('looks', () => {
  it('differ for every mood', () => {
    for (const monster of EVERY_TENTH) {
      expect(new Set(MOODS.map((mood) => portraitSvg(monster, { mood }))).size).toBe(MOODS.length)
    }
  })
})

describe('any monster', () => {
  it('gets the same plain SVG every time', () => {
    fc.assert(
      fc.property(anyMonster, anyLook, (monster, look) => {
        const svg = portraitSvg(monster, look)
        expect(portraitSvg({ ...monster }, look)).toBe(svg)
        expect(svg).toContain('viewBox="0 0 256 256"')
        expect(svg).not.toMatch(/NaN|Infinity|undefined/)
        for (const [, tag] of svg.matchAll(/<(\w+)/g))
          expect(tag).toMatch(/^(svg|defs|path|clipPath|g|use)$/)
      }),
    )
  })

  it('keeps its name and type out of the markup', () => {
    expect(portraitSvg({ name: 'Zzyzx', type: 'Qwerty', strength: 1 })).not.toMatch(/Zzyzx|Qwerty/)
  })
})

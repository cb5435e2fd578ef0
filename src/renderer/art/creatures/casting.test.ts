import { MONSTER_TYPES } from '@game/roster/monster'
import { describe, expect, it } from 'vitest'
import { typeColour } from '../type-colours'
import { designFor } from './casting'
import { DESIGNS } from './designs'
import { measure } from './drawing/tones'
import { BUILT_IN_ROSTER } from './testing/built-in-roster'
import { inventedRoster } from './testing/invented-roster'

describe('designFor', () => {
  it('has one design for each row of the built-in roster, under its type, and no others', () => {
    for (const monster of BUILT_IN_ROSTER) {
      expect(designFor(monster), monster.name).toBe(DESIGNS[monster.type][monster.name])
    }
    expect(MONSTER_TYPES.flatMap((type) => Object.keys(DESIGNS[type]))).toHaveLength(
      BUILT_IN_ROSTER.length,
    )
  })

  it('keeps the animal but swaps the element when a built-in name has another type', () => {
    const fiery = designFor({ name: 'Charmeleon', type: 'Fire', strength: 405 })
    const icy = designFor({ name: 'Charmeleon', type: 'Ice', strength: 405 })
    expect(icy).toMatchObject({
      plan: fiery.plan,
      head: fiery.head,
      crest: 'crystals',
      back: 'crystals',
    })
    expect(icy.ears).not.toBe('flame')
    expect(icy.colours).not.toEqual(fiery.colours)
  })

  it('ages an invented monster with its strength, and keeps its looks', () => {
    const ages = [1, 400, 1e9].map((strength) =>
      designFor({ name: 'Pipkin', type: 'Fire', strength }),
    )
    expect(ages.map(({ stage }) => stage)).toEqual(['baby', 'grown', 'mighty'])
    expect(new Set(ages.map(({ plan, head, colours }) => [plan, head, colours].join())).size).toBe(
      1,
    )
  })

  it('dresses an unknown type in the hue of its badge', () => {
    const { hue } = measure(typeColour('Cheese'))
    for (const { name } of inventedRoster(20)) {
      const [coat] = designFor({ name, type: 'Cheese', strength: 300 }).colours
      expect(Math.cos(((measure(coat).hue - hue) * Math.PI) / 180)).toBeGreaterThan(0.9)
    }
  })

  it('tells apart names that differ only by a number', () => {
    const designs = Array.from({ length: 200 }, (_, i) =>
      designFor({ name: `Monster ${i}`, type: 'Normal', strength: 400 }),
    )
    expect(new Set(designs.map((design) => JSON.stringify(design))).size).toBe(200)
    expect(new Set(designs.map(({ plan }) => plan)).size).toBeGreaterThan(10)
  })
})

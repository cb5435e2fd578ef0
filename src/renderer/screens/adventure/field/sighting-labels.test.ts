import { world } from '@game/adventure/testing/games'
import { PLANS } from '@renderer/art/creatures/plans'
import { expect, test } from 'vitest'
import { SHAPES, sightingLabels } from './sighting-labels'

const labelsOf = (names, status = 'unseen') =>
  sightingLabels(
    names.map((name) => ({ name, status })),
    world,
  )

test('every body plan has one shape', () => {
  expect(Object.values(SHAPES).flat().sort()).toEqual(Object.keys(PLANS).sort())
})

test('a stranger is described as its silhouette looks, and never named', () => {
  expect(labelsOf(['Zubat', 'Onix', 'Oddish'])).toEqual([
    'Meet a small winged stranger',
    'Meet a large craggy stranger',
    'Meet a small leafy stranger',
  ])
})

test('no two entries sound alike', () => {
  const names = world.species.map(({ name }) => name)
  expect(new Set(labelsOf(names)).size).toBe(names.length)
  expect(labelsOf(['Pidgey', 'Onix', 'Pidgey'], 'caught')).toEqual([
    'Meet Pidgey (1)',
    'Meet Onix',
    'Meet Pidgey (2)',
  ])
})

test('a stranger with a picture of its own is given no shape', () => {
  const named = (name) => ({ ...world.named(name), picture: 'a'.repeat(64) })
  expect(sightingLabels([{ name: 'Zubat', status: 'unseen' }], { named })).toEqual([
    'Meet a home-made stranger',
  ])
})

import { expect, it, vi } from 'vitest'
import { outingFor } from './map-cache'

// The map's art asks main for players' own pictures, and these tests have no page.
vi.mock('@renderer/app/bridge', () => ({ bridge: {} }))

const visit = (place, trainerName = 'Ray', decorations = []) =>
  outingFor({ place, trainerName, decorations })

it('keeps an outing while the trainer is at the ranch or buys something', () => {
  const outing = visit('village')
  visit('ranch')
  expect(visit('village', 'Ray', ['swing'])).toBe(outing)
})

it('leaves the trainer standing where they are when the village changes', () => {
  const village = { place: 'village', trainerName: 'Ash', decorations: [] }
  const before = outingFor(village)
  before.trainer.at = [790, 1000]
  const after = outingFor({ ...village, voices: ['fields'], ended: true })
  expect(after.chart.fixtures.length).toBeGreaterThan(before.chart.fixtures.length)
  expect(after.trainer.at).toEqual([790, 1000])
})

it('starts afresh for another trainer, and after another place', () => {
  const first = visit('lake')
  const second = visit('lake', 'Kim')
  expect(second).not.toBe(first)
  visit('village', 'Kim')
  expect(visit('lake', 'Kim')).not.toBe(second)
})

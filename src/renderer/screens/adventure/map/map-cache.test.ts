import { expect, it } from 'vitest'
import { outingFor } from './map-cache'

const visit = (place, trainerName = 'Ray', decorations = []) =>
  outingFor({ place, trainerName, decorations })

it('keeps an outing while the trainer is at the ranch or buys something', () => {
  const outing = visit('village')
  visit('ranch')
  expect(visit('village', 'Ray', ['swing'])).toBe(outing)
})

it('starts afresh for another trainer, and after another place', () => {
  const first = visit('lake')
  const second = visit('lake', 'Kim')
  expect(second).not.toBe(first)
  visit('village', 'Kim')
  expect(visit('lake', 'Kim')).not.toBe(second)
})

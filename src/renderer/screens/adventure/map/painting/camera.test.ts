import fc from 'fast-check'
import { expect, it } from 'vitest'
import { PLANS } from '../charts/plans'
import { Camera, lensFor } from './camera'

it('shows nothing beyond the map, in a window of any size, with a bounded still', () => {
  const size = fc.tuple(fc.integer({ min: 480, max: 7680 }), fc.integer({ min: 300, max: 4320 }))
  const subject = fc.tuple(fc.nat(2560), fc.nat(1600))
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(PLANS)), size, subject, (plan, pixels, at) => {
      const camera = new Camera(plan, lensFor(plan, pixels))
      camera.follow(at, 0)
      const [left, top, right, bottom] = camera.view
      expect(Math.min(left, top)).toBeGreaterThanOrEqual(0)
      expect(Math.max(right - plan.size[0], bottom - plan.size[1])).toBeLessThan(2)
      expect(camera.lens.scale).toBeLessThanOrEqual(2)
    }),
  )
})

import fc from 'fast-check'
import path from 'node:path'
import { expect, test } from 'vitest'
import { APP_URL, fileAt } from './app-protocol'

const root = path.resolve('app', 'renderer')

test('the page and its assets are found', () => {
  expect(fileAt(root, APP_URL)).toBe(path.join(root, 'index.html'))
  expect(fileAt(root, `${APP_URL}assets/_a-b_1.js?x`)).toBe(path.join(root, 'assets', '_a-b_1.js'))
  expect(fileAt(root, 'app://elsewhere/index.html')).toBeUndefined()
})

test('no address names a file outside the root, or one that Windows would read as a path', () => {
  const pieces = ['..', '.', '/', '\\', '%2e', '%2f', '%5c', '%00', 'C:', 'a', '.js']
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
      const inside = path.relative(root, fileAt(root, APP_URL + parts.join('')) ?? root)
      expect(inside.split(path.sep).filter((name) => /^\.\.$|[\\:%]/.test(name))).toEqual([])
    }),
    { numRuns: 1000 },
  )
})

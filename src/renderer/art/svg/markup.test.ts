import { expect, test } from 'vitest'
import { readMarkup } from './markup'
import { boxIn, placed } from './matrix'

const IDENTITY = [1, 0, 0, 1, 0, 0]

test('shapes nest, and are found by either kind of reference', () => {
  const { root, find } = readMarkup(
    '<svg viewBox="0 0 9 9"><defs><g id="a"><path d="M0 0"/></g></defs><use href="#a" /></svg>',
  )
  expect(root.children.map(({ tag }) => tag)).toEqual(['defs', 'use'])
  expect(find('#a').children).toEqual([{ tag: 'path', attributes: { d: 'M0 0' }, children: [] }])
  expect(find('url(#a)')).toBe(find('#a'))
  expect(() => find('#b')).toThrow('The art has no #b.')
})

test.each([
  ['<svg><circle/></svg>', "Art can't use <circle>."],
  ['<svg><g filter="url(#a)"></g></svg>', "Art can't use filter on <g>."],
  ['<svg stroke-linecap="square"></svg>', "Art can't use stroke-linecap on <svg>."],
  ['<g></g>', 'Art must be an <svg>.'],
])('%s is refused rather than drawn wrongly', (svg, message) => {
  expect(() => readMarkup(svg)).toThrow(message)
})

test('the last transform applies first, and x and y before that', () => {
  const space = placed(IDENTITY, { transform: 'translate(10 20) rotate(90) scale(-2 3)', x: '1' })
  expect(boxIn(space, [0, 0, 1, 1]).map(Math.round)).toEqual([7, 16, 10, 18])
  expect(() => placed(IDENTITY, { transform: 'skewX(3)' })).toThrow("Art can't use skewX(3).")
  expect(() => placed(IDENTITY, { transform: 'rotate(1 2 3)' })).toThrow("can't use rotate")
})

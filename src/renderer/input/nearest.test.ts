import { describe, expect, test } from 'vitest'
import { alignedWith, beside, continuesLine, linesOf, linesOver, scrollStep } from './nearest'

const box = (name, left, top, width = 100, height = 40) => ({
  name,
  left,
  top,
  right: left + width,
  bottom: top + height,
})
const namesIn = (boxes) => linesOf(boxes, continuesLine).map((line) => line.map(({ name }) => name))

describe('lines', () => {
  test('a column is read to its end, although the next has controls in between', () => {
    const sliders = [
      box('music', 0, 0, 300),
      box('effects', 0, 150, 300),
      box('cries', 0, 300, 300),
    ]
    const themes = [box('day', 320, 60), box('night', 430, 60)]
    expect(namesIn([...sliders, ...themes])).toEqual([
      ['music'],
      ['effects'],
      ['cries'],
      ['day', 'night'],
    ])
  })

  test('a row breaks where it wraps, and holds controls of unequal height', () => {
    const row = [box('field', 0, 0, 200, 60), box('dice', 210, 15, 30, 30), box('start', 0, 70)]
    expect(namesIn(row)).toEqual([['field', 'dice'], ['start']])
  })

  test('a card that is lifted by the focus stays in its row', () => {
    expect(namesIn([box('a', 0, 0), box('b', 100, -3), box('c', 200, 0)])).toHaveLength(1)
  })
})

describe('up and down', () => {
  const row = [box('a', 0, 50), box('b', 110, 50), box('c', 220, 50)]

  test.each([
    ['keep to their column', box('', 110, 0), 'b'],
    ['go from a wide control to the first under it', box('', 0, 0, 320), 'a'],
    ['go to the end of a shorter line', box('', 600, 0), 'c'],
  ])('%s', (_, from, expected) => {
    expect(alignedWith(from, row).name).toBe(expected)
  })

  test('go up from the top of a column to what is over it, not down the column before', () => {
    const earlier = [[box('tabs', 0, 0, 600)], [box('music', 0, 50)], [box('mute', 0, 300)]]
    expect(linesOver(box('theme', 320, 50), earlier)[0][0].name).toBe('tabs')
    expect(linesOver(box('close', 500, 400), earlier)[0][0].name).toBe('mute')
  })
})

describe('left and right', () => {
  const from = box('from', 200, 100)
  const others = [box('far', 1500, 100), box('high', 310, 0), box('left', 0, 300), from]

  test('prefer the same line to a nearer control off it', () => {
    expect(beside(from, others, 1).name).toBe('far')
  })

  test('leave the line when it has ended', () => {
    expect(beside(from, others, -1).name).toBe('left')
  })

  test.each([1, -1])('never lead to a wider control above, going %i', (way) => {
    expect(beside(from, [box('wide', 0, 0, 600), from], way)).toBeUndefined()
  })
})

describe('scrolling', () => {
  const frame = box('pane', 0, 0, 300, 200)

  test('a pane is read to its end before the focus leaves it', () => {
    expect(scrollStep(frame, 500, 1)).toEqual({ by: 120, arrives: false })
    expect(scrollStep(frame, 500, -1)).toEqual({ by: -120, arrives: false })
    expect(scrollStep(frame, 30, 1)).toEqual({ by: 30, arrives: true })
  })

  test('the next row of a list takes one press, even of tall cards', () => {
    expect(scrollStep(frame, 900, 1, box('row', 0, 205)).arrives).toBe(true)
    expect(scrollStep(frame, 900, 1, box('card', 0, 205, 100, 180)).arrives).toBe(true)
    expect(scrollStep(frame, 900, -1, box('card', 0, -185, 100, 180)).arrives).toBe(true)
  })

  test('no text is passed over on the way to a control, however far it is', () => {
    for (let start = 0; start < 2000; start += 7) {
      let top = start
      for (let step; !(step = scrollStep(frame, 5000, 1, box('', 0, top))).arrives; top -= step.by)
        expect(step.by).toBeLessThan(200)
      // Bringing it into view moves the pane by less than the pane's own height.
      expect(top + 40 - frame.bottom).toBeLessThan(200)
    }
  })

  test('a control that sticks out of a pane at its end is still reached', () => {
    expect(scrollStep(frame, 0, 1, box('', 0, 190, 100, 400)).arrives).toBe(true)
  })
})

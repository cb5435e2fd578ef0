import { expect, test } from 'vitest'
import { begin, eventOf, reloaded, roster, rosterOf, TODAY, typesOf } from '../../testing/games'

/** Runs from the first two, so that ten capsules can reach the last stop. */
function playThrough(table) {
  const events = [...table.play('start-expedition'), ...table.play('run'), ...table.play('run')]
  while (table.view.encounter) {
    const { capsule } = table.view.encounter.throws.findLast(({ held }) => held > 0)
    events.push(...table.play('throw', { capsule }))
    table.set(reloaded(table.game))
  }
  return events
}

test('the date gives everybody the same twelve, the same bag and the same luck', () => {
  const [one, other] = [begin(roster, 1), begin(roster, 2).openAll()]
  other.own('party', ['Vulpix', 'Pikachu', 'Oddish', 'Geodude', 'Abra', 'Machop'])
  other.set({ escapes: roster.monsters.map(({ name }) => [name, 4]) }).settle()
  expect(new Set(one.view.expedition.stops.map(({ name }) => name)).size).toBe(12)
  expect(playThrough(other)).toEqual(playThrough(one))

  other.today = '2030-05-18'
  expect(other.view.expedition.stops).not.toEqual(one.view.expedition.stops)
})

test('it scores its catches and pays, and leaves the main game alone', () => {
  const table = begin()
  const { party, caught, bag, habitats, random } = table.game
  const { result, coins } = eventOf(playThrough(table), 'expedition-finished')
  const { status, stops, score } = table.view.expedition
  const scored = stops.filter(({ ending }) => ending === 'caught')
  expect(score).toBeGreaterThan(0)
  expect(score).toBe(scored.reduce((sum, { points }) => sum + points, 0))
  expect([status, result.score, coins]).toEqual(['done', score, Math.round(score / 10)])
  expect(table.game).toMatchObject({ party, caught, bag, habitats, random, coins })
})

test('there is one try a day, and giving up is that try', () => {
  const table = begin()
  expect(table.refusal('end-expedition').code).toBe('not-on-expedition')
  table.play('start-expedition')
  expect(table.refusal('travel', { to: 'village' }).code).toBe('in-encounter')
  expect(table.play('end-expedition')).toMatchObject([{ result: { score: 0 }, coins: 0 }])
  expect(table.refusal('start-expedition').code).toBe('expedition-done')
})

test('setting the clock back locks no day out, and replays none', () => {
  const table = begin()
  for (table.today of ['2099-01-01', TODAY, '2001-01-01']) playThrough(table)
  table.today = TODAY
  expect(table.refusal('start-expedition').code).toBe('expedition-done')
})

test('one that runs past midnight stays on its own day', () => {
  const table = begin()
  table.play('start-expedition')
  table.today = '2030-05-18'
  expect(table.view.expedition).toMatchObject({ date: TODAY, status: 'under-way' })
  table.play('end-expedition')
  expect(table.view.expedition).toMatchObject({ date: '2030-05-18', status: 'ready' })
})

test('it ends after the twelfth, even in a roster of one', () => {
  const table = begin(rosterOf(['A', 'Bug', 1, 1]))
  table.play('start-expedition')
  const finishes = Array.from({ length: 12 }, () =>
    typesOf(table.play('run')).includes('expedition-finished'),
  )
  expect(finishes.indexOf(true)).toBe(11)
})

test('the line-up of another day is not set out on, and costs no try', () => {
  const table = begin()
  expect(table.refusal('start-expedition', { date: '2030-05-16' }).code).toBe(
    'expedition-day-changed',
  )
  expect(table.refusal('start-expedition', { date: table.today })).toBeUndefined()
})

test('one that is finished on a later date shows its result beside the new one', () => {
  const table = begin()
  table.play('start-expedition')
  const { date } = table.view.expedition
  table.today = '2030-05-18'
  table.play('run')
  table.play('end-expedition')
  expect(table.view.expedition).toMatchObject({ date: '2030-05-18', status: 'ready' })
  expect(table.view.earlierExpedition).toMatchObject({ date, status: 'done' })
  expect(table.view.earlierExpedition.stops[0].ending).toBe('ran')
})

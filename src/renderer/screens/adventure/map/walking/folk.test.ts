import { HABITATS, PLACES } from '@game/adventure/ids'
import { PEOPLE } from '@game/adventure/story/people'
import { WANDERERS } from '@game/adventure/story/wanderers'
import { describe, expect, it } from 'vitest'
import { chartOf, isInPlainView } from '../charts/chart'
import { curveThrough, distance, plus, pointsOf, spacedAlong } from '../geometry'
import { chartFor, walk } from '../testing/outings'
import { canStand } from './footing'
import { Outing } from './outing'
import { entrances, personStop } from './stops'

const MILESTONES = [...HABITATS, 'ending']
const fullVillage = chartOf('village', MILESTONES)

function everybodyIn(place) {
  const named =
    place === 'village'
      ? PEOPLE.filter((id) => !id.startsWith('warden-'))
      : [`warden-${place}`, 'rival']
  const wanderers = Object.entries(WANDERERS).filter(([, { habitat }]) => habitat === place)
  return [...named.map((id) => [id, id]), ...wanderers].map(([id, who]) => ({
    id,
    who,
    hasNews: false,
  }))
}

function crowded(place) {
  const outing = new Outing(place === 'village' ? fullVillage : chartFor(place))
  outing.populate([], [], { people: everybodyIn(place), secret: { found: false } })
  return outing
}

describe.each(PLACES)('the people of %s', (place) => {
  const { chart, folk } = crowded(place)
  const { plan } = chart
  const idsOf = (some) => some.map(({ person }) => person.id)

  it('each have open ground to stand on, in plain view', () => {
    const placed = folk.filter(({ at }) => canStand(chart.room, at) && isInPlainView(chart, at))
    expect(idsOf(placed)).toEqual(everybodyIn(place).map(({ id }) => id))
  })

  it('are not touched from the middle of any path or bridge', () => {
    const ways = [...plan.paths, ...(plan.bridges ?? [])].flatMap(([, line]) =>
      spacedAlong(curveThrough(line), 8),
    )
    const inTheWay = folk.filter((one) =>
      ways.some((step) => distance(step, one.at) < personStop(one).radius + 15),
    )
    expect(idsOf(inTheWay)).toEqual([])
  })

  it('keep clear of each other, and of doors, finds and the lair', () => {
    const things = [
      ...entrances(plan).map(({ at }) => at),
      ...(plan.findSpots ? pointsOf(plan.findSpots) : []),
      ...(plan.lair ? [plan.lair] : []),
      ...folk.map(({ at }) => at),
    ]
    const crowding = folk.filter(({ at }) =>
      things.some((thing) => thing !== at && distance(thing, at) < 90),
    )
    expect(idsOf(crowding)).toEqual([])
  })

  it('can be walked to, as can the secret and every door, with nobody waylaying the trainer', () => {
    const outing = crowded(place)
    const stops = outing.stops()
    expect(stops.some(({ target }) => target.kind === 'secret')).toBe(place !== 'village')
    for (const { at, target } of stops) {
      outing.send(at, target)
      expect(walk(outing, 12, [], 20)).toEqual([target])
    }
  })
})

it('has a warden within sight of each lair', () => {
  const far = HABITATS.filter((habitat) => {
    const { people, lair } = chartFor(habitat).plan
    return distance(people[`warden-${habitat}`], lair) > 500
  })
  expect(far).toEqual([])
})

it('has somebody turn to the trainer, and greet them once for each visit', () => {
  const outing = crowded('village')
  const child = outing.folk.find(({ person }) => person.id === 'child')
  const standAt = (offset) => {
    outing.trainer.at = plus(child.at, [offset, 0])
    walk(outing, 1)
  }
  standAt(-250)
  expect(child).toMatchObject({ facesRight: false, greeting: undefined })
  standAt(100)
  standAt(160)
  expect(child.facesRight).toBe(true)
  expect(child.greeting).toBeCloseTo(2, 1)
  standAt(250)
  expect(child.greeting).toBeUndefined()
})

it('changes the village in a way of its own for each voice, and for the ending', () => {
  const kindsIn = ({ fixtures }) => new Set(fixtures.map(({ prop }) => prop))
  const atFirst = kindsIn(chartFor('village'))
  const added = MILESTONES.map((one) =>
    [...kindsIn(chartOf('village', [one]))].filter((prop) => !atFirst.has(prop)),
  )
  expect(added).toEqual(
    [
      'breadStall',
      'postbox',
      'lanternString',
      'villageClock',
      'bandstand',
      'moonflowers',
      'supperTable',
    ].map((prop) => [prop]),
  )
})

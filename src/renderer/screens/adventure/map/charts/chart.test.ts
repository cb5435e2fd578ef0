import { DECORATIONS, HABITATS, PLACES } from '@game/adventure/ids'
import { FINDS_PER_HABITAT } from '@game/adventure/limits'
import { describe, expect, it } from 'vitest'
import { distance, plus, pointsOf } from '../geometry'
import { chartFor, walk } from '../testing/outings'
import { canStand } from '../walking/footing'
import { Outing } from '../walking/outing'
import { entrances } from '../walking/stops'
import { chartOf, isInPlainView } from './chart'

const listed = (trace?: string) => (trace ? pointsOf(trace) : [])

describe.each(PLACES)('the map of %s', (place) => {
  const chart = chartFor(place)
  const { plan, room } = chart
  const spots = [
    ...[plan.findSpots, plan.haunts, plan.shores].flatMap(listed),
    ...[plan.lair, plan.welcome].filter((spot) => spot !== undefined),
  ]

  it('lets the trainer walk from the gate to every lair, haunt and find', () => {
    const missed = spots.filter((spot) => {
      const outing = new Outing(chart)
      outing.send(spot)
      walk(outing, 20)
      return distance(outing.trainer.at, spot) > 6
    })
    expect(missed).toEqual([])
  })

  it('lets the trainer walk to every door, and back out of the gate', () => {
    const outing = new Outing(chart)
    for (const { at, target } of entrances(plan)) {
      outing.send(at, target)
      expect(walk(outing, 6)).toEqual([target])
    }
  })

  it('hides none of those spots behind a tall prop', () => {
    expect(spots.filter((spot) => !isInPlainView(chart, spot))).toEqual([])
  })

  it('starts the trainer and the leader on open ground', () => {
    const { trainer } = new Outing(chart)
    expect([trainer.at, trainer.leader.at].map((at) => canStand(room, at))).toEqual([true, true])
  })

  it('keeps all that can be walked on clear of the bars and the side panel', () => {
    const [right, bottom] = plus(plan.size, [-17 * 20 - 30, -4.5 * 20])
    const covered = [...room.cells.keys()]
      .map((cell) => room.centreOf(cell))
      .filter(([x, y]) => canStand(room, [x, y]) && (x > right || y > bottom || y < 4.5 * 20 + 120))
    expect(covered).toEqual([])
  })
})

it.each(HABITATS)('%s has a lair, water, tall grass and room for its finds', (habitat) => {
  const { plan, land } = chartFor(habitat)
  expect(plan.lair).toBeDefined()
  expect(land.deeps).not.toEqual([])
  expect(land.tallGrass).not.toEqual([])
  expect(listed(plan.findSpots).length).toBeGreaterThan(FINDS_PER_HABITAT)
})

it('gives the village all its doors', () => {
  const doors = chartFor('village').plan.doors.map(([door]) => door)
  expect(doors.sort()).toEqual(['arcade', 'board', 'expedition', 'gauntlet', 'ranch', 'shop'])
})

describe('the ranch', () => {
  const bought = (decorations) =>
    chartOf('ranch', decorations).fixtures.filter(({ prop }) => DECORATIONS.includes(prop))

  it('shows only the decorations that were bought', () => {
    expect(bought([])).toEqual([])
    expect(bought(['swing']).map(({ prop }) => prop)).toEqual(['swing'])
  })

  it('has them all, and open ground for the monsters, left of the panel', () => {
    const { plan, room } = chartOf('ranch', DECORATIONS)
    const inSight = bought(DECORATIONS).filter(({ box }) => box[2] <= plan.size[0] * 0.45)
    expect(inSight).toHaveLength(DECORATIONS.length)
    expect(listed(plan.haunts).filter((haunt) => !canStand(room, haunt))).toEqual([])
  })
})

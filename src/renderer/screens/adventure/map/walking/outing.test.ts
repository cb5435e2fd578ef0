import { HABITATS, PLACES } from '@game/adventure/ids'
import { MONSTER_TYPES } from '@game/roster/monster'
import { DIRECTIONS } from '@shared/commands'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { distance, plus } from '../geometry'
import { outingIn, walk, wanderer } from '../testing/outings'
import { canStand } from './footing'
import { WALKING_SPEED } from './trainer'

const FIRST = { kind: 'monster', id: 1 }
const everyType = MONSTER_TYPES.map((type, index) => wanderer(index + 1, type))

/** The fields, with a monster a little way down the path from the gate. */
function withMonsterAhead(gap = 110) {
  const outing = outingIn('fields', [wanderer(1)])
  outing.herd.roamers[0].at = plus(outing.trainer.at, [0, gap])
  return outing
}

describe('walking', () => {
  it.each([30, 60, 144])('covers the same ground at %i Hz, straight or slantwise', (hertz) => {
    for (const held of [['down'], ['down', 'right']]) {
      const outing = outingIn('fields')
      const start = outing.trainer.at
      walk(outing, 0.5, held, hertz)
      expect(distance(start, outing.trainer.at)).toBeCloseTo(WALKING_SPEED / 2)
    }
  })

  it('does not leap after a stall', () => {
    const outing = outingIn('fields', everyType)
    walk(outing, 3)
    const walkers = [outing.trainer, ...outing.herd.roamers]
    const before = walkers.map(({ at }) => at)
    outing.advance(30, ['down'])
    expect(Math.max(...walkers.map(({ at }, index) => distance(at, before[index])))).toBeLessThan(
      20,
    )
  })

  it('moves a little for a tap that no frame saw held', () => {
    const outing = outingIn('fields')
    const [x] = outing.trainer.at
    outing.nudge('right')
    walk(outing, 1)
    expect(outing.trainer.at[0] - x).toBeGreaterThan(5)
    expect(outing.trainer.at[0] - x).toBeLessThan(20)
  })

  it('slides round an obstacle', () => {
    const outing = outingIn('village')
    outing.trainer.at = [800, 600]
    walk(outing, 1.2, ['down'])
    expect(outing.trainer.at[1]).toBeGreaterThan(780)
  })

  it('keeps the leader at heel', () => {
    const outing = outingIn('fields')
    outing.send([1800, 800])
    walk(outing, 8)
    expect(distance(outing.trainer.leader.at, outing.trainer.at)).toBeLessThan(90)
  })

  it('never puts anybody in an obstacle or off the map', () => {
    const move = fc.record({
      held: fc.subarray([...DIRECTIONS], { maxLength: 2 }),
      click: fc.option(
        fc.tuple(fc.integer({ min: -50, max: 2600 }), fc.integer({ min: -50, max: 1650 })),
        { freq: 2 },
      ),
      frames: fc.integer({ min: 1, max: 70 }),
      seconds: fc.constantFrom(1 / 144, 1 / 30, 2),
    })
    fc.assert(
      fc.property(
        fc.constantFrom(...PLACES),
        fc.array(move, { minLength: 8, maxLength: 14 }),
        (place, moves) => {
          const outing = outingIn(place, place === 'village' ? [] : everyType)
          const { room, land } = outing.chart
          const walkers = [outing.trainer, outing.trainer.leader, ...outing.herd.roamers]
          const isAstray = ({ at }) =>
            !canStand(room, at) || room.indexOf(at) < 0 || land.surfaceAt(at) === 'crag'
          for (const { held, click, frames, seconds } of moves) {
            if (click) outing.send(click)
            for (let frame = 0; frame < frames; frame++) {
              outing.advance(seconds, click ? [] : held)
              if (walkers.some(isAstray))
                expect(walkers.filter(isAstray).map(({ at }) => at)).toEqual([])
            }
          }
        },
      ),
      { numRuns: 40 },
    )
  })
})

describe('reaching', () => {
  it('happens once on walking into a monster, and again after stepping away', () => {
    const outing = withMonsterAhead()
    expect(walk(outing, 0.35, ['down'])).toEqual([FIRST])
    expect(walk(outing, 0.35, ['up'])).toEqual([])
    expect(walk(outing, 0.35, ['down'])).toEqual([FIRST])
  })

  it('does not happen to a trainer who stands still or walks away', () => {
    const outing = withMonsterAhead(20)
    expect(walk(outing, 3)).toEqual([])
    expect(outing.nearest().target).toEqual(FIRST)
    expect(walk(outing, 0.4, ['left', 'up'])).toEqual([])
    expect(outing.nearest()?.target).not.toEqual(FIRST)
  })

  it('happens again on a second click, and not by itself in between', () => {
    const outing = withMonsterAhead()
    for (let click = 0; click < 2; click++) {
      outing.send(outing.herd.roamers[0].at, FIRST)
      expect(walk(outing, 3)).toEqual([FIRST])
    }
  })

  it('picks up a find on the way to a monster, and walks on', () => {
    const outing = withMonsterAhead(120)
    outing.finds = [
      { find: { id: 7, kind: 'berry', amount: 1 }, at: plus(outing.trainer.at, [0, 60]) },
    ]
    outing.send(outing.herd.roamers[0].at, FIRST)
    expect(walk(outing, 3)).toEqual([{ kind: 'find', id: 7 }, FIRST])
  })

  it.each(HABITATS)('catches up with every kind of monster in %s', (habitat) => {
    const outing = outingIn(habitat, [...everyType, wanderer(99, 'Ghost', 'guardian')])
    for (const roamer of outing.herd.roamers) {
      const target = { kind: 'monster', id: roamer.wanderer.id }
      outing.send(roamer.at, target)
      expect(walk(outing, 14, [], 15)).toEqual([target])
    }
  })
})

describe('the herd', () => {
  it('has the oldest monster of the fields wait a few steps from the gate', () => {
    const { trainer, herd } = outingIn('fields', everyType)
    expect(distance(herd.roamers[0].at, trainer.at)).toBeLessThan(WALKING_SPEED)
  })

  it('leaves the others where they are when one is replaced', () => {
    const outing = outingIn('fields', [wanderer(1), wanderer(2)])
    walk(outing, 5)
    const { at } = outing.herd.roamers[1]
    outing.populate([wanderer(2), wanderer(3)], [])
    expect(outing.herd.roamers).toMatchObject([{ at }, { wanderer: { id: 3 }, age: 0 }])
  })

  it('keeps a guardian at its lair, and swimmers mostly in the water', () => {
    const outing = outingIn('lake', [wanderer(1, 'Water'), wanderer(2, 'Water', 'guardian')])
    const { plan, land } = outing.chart
    const [swimmer, guardian] = outing.herd.roamers
    const surfaces = Array.from({ length: 40 }, () => {
      walk(outing, 1)
      expect(distance(guardian.at, plan.lair)).toBeLessThan(60)
      return land.surfaceAt(swimmer.at)
    })
    expect(surfaces.filter((surface) => surface === 'shallows').length).toBeGreaterThan(30)
  })
})

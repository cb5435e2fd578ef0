import { describe, expect, test } from 'vitest'
import { afterBestTussle } from '../../../cli/simulation/preparation'
import { habitatEncounter } from '../activities/encounter/encounter'
import { COUNTERS, DECORATIONS, OUTFITS } from '../ids'
import { alone } from '../testing/encounters'
import { begin, eventOf, residentsOf, rosterOf, typesOf, world } from '../testing/games'

const earnedIn = (events) => events.flatMap(({ achievement }) => achievement ?? [])

describe('a milestone', () => {
  const names = residentsOf('fields')
  const oneShort = () => begin().register(names.slice(0, 15))

  test('pays coins and a Star, once', () => {
    const table = oneShort()
    const reached = eventOf(table.catch(names[15]), 'milestone-reached')
    expect(reached).toMatchObject({ species: 16, coins: 75, stars: 1 })
    expect(table.view.bag.capsules).toEqual({ catch: 9, star: 1 })
    expect(table.view.index.milestones.filter((each) => each.reached)).toHaveLength(2)
    expect(typesOf(table.catch(names[15]))).not.toContain('milestone-reached')
  })

  test('keeps its Star waiting until the bag has room', () => {
    const table = oneShort().set({
      bag: { capsules: { sturdy: 10 }, berries: 0 },
    })
    table.play('evolve', {
      id: table.own('ranch', [{ name: 'Eevee', bond: 6 }])[0],
      into: 'Flareon',
    })
    expect(table.view.starsWaiting).toBe(1)
    table.face('Pidgey').roll(0, 'sturdy')
    expect(table.view).toMatchObject({ starsWaiting: 0, bag: { capsules: { sturdy: 9, star: 1 } } })
  })
})

describe('achievements', () => {
  test('show progress, pay once, and stay earned', () => {
    const table = begin()
    const shown = (id) => table.view.achievements.find((each) => each.id === id)
    const earned = Array.from({ length: 6 }, () => earnedIn(table.catch('Pidgey'))).flat()
    expect(earned).toEqual(['first-catch', 'full-party'])
    table.play('to-ranch', { id: table.game.party[0].id })
    expect(shown('full-party')).toMatchObject({ earned: true, progress: 6 })
    expect(shown('keen-catcher')).toMatchObject({ earned: false, progress: 6, needed: 50 })
  })

  test('count the feats of a catch', () => {
    const table = alone('Venusaur')
    table.roll(0)
    alone('Scyther', { gleaming: true }, table).roll(3900)
    table.own('party', ['Charmeleon'])
    table.face('Venusaur')
    const { record } = afterBestTussle(
      habitatEncounter(table.game, world, table.view.encounter.sightingId),
    ).tussle
    for (const move of record.answers) table.play('tussle', { move })
    table.roll(3900)
    expect(table.game.counters).toMatchObject({
      rarestCatches: 2,
      gleamingCatches: 1,
      longShots: 1,
      closeCatches: 1,
      comebacks: 1,
      streak: 2,
    })
    table.face('Pidgey').roll(0)
    expect(table.game.counters.streak).toBe(0)
  })

  test('can all be earned', () => {
    const table = begin()
      .openAll()
      .register(world.species.map(({ name }) => name))
    table.own('party', Array(6).fill('Pidgey'))
    table.own('ranch', Array(50).fill('Pidgey'))
    const counters = Object.fromEntries(COUNTERS.map((counter) => [counter, 500]))
    const research = { ...table.game.research, 'catch-again': table.game.caught }
    const habitats = table.game.habitats.map((each) => ({ ...each, secretFound: true }))
    table.set({ counters, research, habitats, decorations: DECORATIONS, outfits: OUTFITS }).settle()
    expect(table.view.achievements.map(({ earned }) => earned)).toEqual(Array(31).fill(true))
  })

  test('leave out those that the roster rules out', () => {
    const ids = begin(rosterOf(['A', 'Bug', 1, 1])).view.achievements.map(({ id }) => id)
    for (const id of ['first-evolution', 'first-guardian', 'rare-finds', 'long-shot']) {
      expect(ids).not.toContain(id)
    }
    expect(ids).toContain('whole-index')
  })
})

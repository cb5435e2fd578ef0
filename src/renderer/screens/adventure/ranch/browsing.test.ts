import { speak, speakEnglish } from '@shared/translator'
import { expect, onTestFinished, test } from 'vitest'
import { world } from '@game/adventure/testing/games'
import { browseRanch } from './browsing'

const household = {
  party: [{ id: 9, name: 'Abra' }],
  ranch: [
    { id: 1, name: 'Pidgey' },
    { id: 2, name: 'Onix' },
    { id: 3, name: 'Pidgey' },
    { id: 4, name: 'Onix', nickname: 'Zoë', locked: true },
    { id: 5, name: 'Venusaur', gleaming: true },
    { id: 6, name: 'Abra' },
  ],
}

test.each([
  [{}, [6, 5, 4, 3, 2, 1]],
  [{ order: 'index' }, [5, 1, 3, 6, 2, 4]],
  [{ order: 'name' }, [6, 2, 1, 3, 5, 4]],
  [{ order: 'strength' }, [5, 2, 4, 6, 1, 3]],
  [{ order: 'rarity' }, [5, 2, 4, 1, 3, 6]],
  [{ search: ' ZOE' }, [4]],
  [{ search: 'oni' }, [4, 2]],
  [{ search: 'grass' }, [5]],
  [{ monsterType: 'Rock', only: 'locked' }, [4]],
  [{ only: 'gleaming' }, [5]],
  [{ only: 'spare' }, [6, 3, 2]],
])('browsing by %o finds %j', (change, ids) => {
  const query = { search: '', monsterType: null, only: 'all', order: 'newest', ...change }
  expect(browseRanch(household, world, query).map(({ id }) => id)).toEqual(ids)
})

test('a search finds a type by its name in the language of the moment', () => {
  const found = (search) =>
    browseRanch(household, world, { search, monsterType: null, only: 'all', order: 'index' }).map(
      ({ id }) => id,
    )
  expect([found('rock'), found('камень')]).toEqual([[2, 4], []])
  onTestFinished(speakEnglish)
  speak({
    code: 'ru',
    locale: 'ru',
    messages: { types: { Rock: 'Камень', Grass: 'Трава', Normal: 'Обычный', Psychic: 'Психо' } },
  })
  expect([found('rock'), found('камень')]).toEqual([[], [2, 4]])
})

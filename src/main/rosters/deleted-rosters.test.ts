import { cp } from 'node:fs/promises'
import { readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { contentsOf, fixtureFolder } from '../testing/saves'
import { scratchFolder } from '../testing/scratch'
import { RosterLibrary } from './roster-library'

const monsters = [{ name: 'Pip', type: 'Bug', strength: 40, rarity: 1 }]
const libraryOn = (folder) => new RosterLibrary(folder, 'resources/pm.csv')
const ownOf = (library) => library.list().rosters.slice(1)

function withOneDeleted() {
  const folder = scratchFolder()
  const library = libraryOn(folder)
  const id = library.save({ name: 'Garden', monsters }).value
  const [summary] = ownOf(library)
  library.delete(id)
  return {
    folder,
    id,
    summary,
    library: libraryOn(folder),
    bin: path.join(folder, 'deleted-rosters'),
  }
}

test('a deleted roster comes back whole after a restart, once', () => {
  const before = Date.now()
  const { library, id, summary, bin } = withOneDeleted()
  const [{ deletedAt, ...listed }] = library.listDeleted()
  expect(listed).toEqual(summary)
  expect(deletedAt).toBeGreaterThanOrEqual(before)

  expect(library.bringBack(id).ok).toBe(true)
  expect(ownOf(library)).toEqual([summary])
  expect(library.monstersOf(id).value).toEqual(monsters)
  expect(readdirSync(bin)).toEqual([])
  expect(library.bringBack(id).error.code).toBe('no-such-roster')
})

test('a roster that format 1 deleted comes back', () => {
  const library = libraryOn(fixtureFolder(1))
  const [deleted] = library.listDeleted()
  expect(deleted).toMatchObject({ name: 'First draft', deletedAt: undefined })
  library.bringBack(deleted.id)
  expect(library.monstersOf(deleted.id).value).toHaveLength(deleted.count)
  expect(library.list().notices).toEqual([])
})

test.each([
  ['bringBack', ownOf],
  ['delete', (library) => library.listDeleted()],
])('%s keeps both, when a sync client has left a roster in both places', async (act, listOf) => {
  const { library, folder, id, bin } = withOneDeleted()
  await cp(path.join(bin, id), path.join(folder, 'rosters', id), { recursive: true })
  library.save({ id, name: 'Pond', monsters })
  expect(library[act](id).ok).toBe(true)
  expect(
    listOf(library)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Garden', 'Pond'])
})

test('one sound copy is enough, and looking changes no file', () => {
  const { library, id, bin } = withOneDeleted()
  for (const [damaged, count] of [
    [`${id}.json`, 1],
    [`${id}/roster-a.json`, 1],
    [`${id}/roster-b.json`, 0],
  ]) {
    writeFileSync(path.join(bin, damaged), '{"form')
    const before = contentsOf(bin)
    expect(library.listDeleted()).toHaveLength(count)
    expect(contentsOf(bin)).toEqual(before)
  }
})

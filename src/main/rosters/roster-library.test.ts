import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { WriteError } from '../storage/disk'
import { contentsOf } from '../testing/saves'
import { scratchFolder, serviceOn } from '../testing/scratch'
import { RosterLibrary } from './roster-library'

const monsters = [{ name: 'Pip', type: 'Bug', strength: 40, rarity: 1 }]
const libraryOn = (folder) => new RosterLibrary(folder, 'resources/pm.csv')
const namesIn = (library) => library.list().rosters.map(({ name }) => name)

function withOneRoster() {
  const folder = scratchFolder()
  const library = libraryOn(folder)
  const id = library.save({ name: 'Garden', monsters }).value
  const copy = (twin) => path.join(folder, 'rosters', id, `roster-${twin}.json`)
  return { folder, library, id, copy }
}

it('keeps a changed roster across a restart', () => {
  const { folder, library, id } = withOneRoster()
  expect(library.save({ id, name: ' ../Pond ', monsters }).value).toBe(id)
  expect(namesIn(libraryOn(folder))).toEqual(['Grassy Fields', '../Pond'])
  expect(libraryOn(folder).monstersOf(id).value).toEqual(monsters)
})

it('survives the loss of one copy', () => {
  const { folder, id, copy } = withOneRoster()
  writeFileSync(copy('b'), '{"form')
  expect(libraryOn(folder).monstersOf(id).value).toEqual(monsters)
})

it.each([
  ['damaged', '{"form'],
  ['newer-version', '{"format":99}'],
])('leaves a roster that is %s as it is, and goes on with the others', (cause, content) => {
  const { folder, id, copy } = withOneRoster()
  for (const twin of 'ab') writeFileSync(copy(twin), content)
  const library = libraryOn(folder)
  expect(library.save({ id, name: 'Rescued', monsters }).value).not.toBe(id)
  expect(namesIn(library)).toEqual(['Grassy Fields', 'Rescued'])
  expect(library.list().unreadable).toEqual([cause])
  expect(readFileSync(copy('a'), 'utf8')).toBe(content)
})

/** A link to itself can't be read even by root. Returns what puts the file back. */
function hold(file) {
  renameSync(file, `${file}.held`)
  symlinkSync(file, file, 'junction')
  return () => {
    unlinkSync(file)
    renameSync(`${file}.held`, file)
  }
}

it('neither calls a held roster damaged nor saves a duplicate of it', () => {
  const { folder, id, copy } = withOneRoster()
  const releases = [hold(copy('a')), hold(copy('b'))]
  const library = libraryOn(folder)
  const refusal = { code: 'roster-unavailable', cause: expect.stringMatching(/./) }
  expect(library.list().unreadable).toEqual(['unavailable'])
  expect(library.open(id).error).toEqual(refusal)
  expect(library.save({ id, name: 'Pond', monsters }).error).toEqual(refusal)

  for (const release of releases) release()
  expect(library.save({ id, name: 'Pond', monsters }).value).toBe(id)
  expect(namesIn(library)).toEqual(['Grassy Fields', 'Pond'])
})

it('opens a roster with one held copy, but does not write past that copy', () => {
  const { library, id, copy } = withOneRoster()
  hold(copy('a'))
  expect(library.monstersOf(id).value).toEqual(monsters)
  expect(() => library.save({ id, name: 'Pond', monsters })).toThrow(WriteError)
  expect(namesIn(library)).toEqual(['Grassy Fields', 'Garden'])
})

it('waits for a held copy when the other is damaged', () => {
  const { folder, copy } = withOneRoster()
  hold(copy('a'))
  writeFileSync(copy('b'), '{"form')
  expect(libraryOn(folder).list().unreadable).toEqual(['unavailable'])
})

it('sweeps its own drafts, and nobody else’s', () => {
  const { folder, library, id } = withOneRoster()
  const at = (...names) => path.join(folder, 'rosters', ...names)
  writeFileSync(at('team.draft'), 'Goalkeeper')
  const before = contentsOf(folder)
  mkdirSync(at(`${id}.draft`))
  writeFileSync(at(id, `${id}.draft.tmp-1a2b`), '{')
  library.tidy()
  expect(contentsOf(folder)).toEqual(before)
  expect(readdirSync(at()).sort()).toEqual([id, 'team.draft'])
})

it('says so when the disk takes nothing', () => {
  const folder = scratchFolder()
  writeFileSync(path.join(folder, 'rosters'), '')
  expect(() => libraryOn(folder).save({ name: 'Garden', monsters })).toThrow(WriteError)
})

it.each(['classic', 'adventure'])('never touches a trainer who started %s on a roster', (rules) => {
  const { folder, library, id } = withOneRoster()
  const service = () => serviceOn(folder, { rosterOf: (wanted) => library.monstersOf(wanted) })
  service().createTrainer({ name: 'Ray', rules, rosterId: id })
  library.save({ id, name: 'Garden', monsters: [{ ...monsters[0], name: 'Other' }] })
  library.delete(id)

  expect(library.monstersOf(id).error.code).toBe('no-such-roster')
  const [trainer] = service().listTrainers().trainers
  expect(service().openTrainer(trainer).value.roster).toEqual(monsters)
})

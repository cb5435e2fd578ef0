import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { WriteError } from '../storage/disk'
import { contentsOf, editFile, holdOpen, lockFile, silenceWarnings } from '../testing/saves'
import { scratchFolder, serviceOn } from '../testing/scratch'
import { RosterLibrary } from './roster-library'

const monsters = [{ name: 'Pip', type: 'Bug', strength: 40, rarity: 1 }]
const libraryOn = (folder) => new RosterLibrary(folder, 'resources/pm.csv')
const namesIn = (library) => library.list().rosters.map(({ name }) => name)
const noticesOf = (library) => library.list().notices.map(({ what }) => what)

function withOneRoster() {
  silenceWarnings()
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
  expect(noticesOf(library)).toEqual([cause])
  expect(readFileSync(copy('a'), 'utf8')).toBe(content)
})

it('neither calls a held roster damaged nor saves a duplicate of it', () => {
  const { folder, id, copy } = withOneRoster()
  const releases = [lockFile(copy('a')), lockFile(copy('b'))]
  const library = libraryOn(folder)
  const refusal = { code: 'roster-unavailable', cause: expect.stringMatching(/./) }
  expect(noticesOf(library)).toEqual(['unavailable'])
  expect(library.open(id).error).toEqual(refusal)
  expect(library.save({ id, name: 'Pond', monsters }).error).toEqual(refusal)

  for (const release of releases) release()
  expect(library.save({ id, name: 'Pond', monsters }).value).toBe(id)
  expect(namesIn(library)).toEqual(['Grassy Fields', 'Pond'])
})

it.each([
  ['open', holdOpen],
  ['so that it can’t be read', lockFile],
])('saves to the other copy while one is held %s', (_name, holding) => {
  const { folder, library, id, copy } = withOneRoster()
  const release = holding(copy('a'))
  expect(library.save({ id, name: 'Pond', monsters }).value).toBe(id)
  release()
  expect(namesIn(libraryOn(folder))).toEqual(['Grassy Fields', 'Pond'])
})

it.each(['a', 'b'])('sets aside copy %s when a digit changes, and says so once', (twin) => {
  const { folder, id, copy } = withOneRoster()
  const changed = editFile(copy(twin), '"strength":40', '"strength":90')
  const library = libraryOn(folder)
  expect(library.list().notices).toEqual([{ id, what: 'restored', name: 'Garden' }])
  expect(library.monstersOf(id).value).toEqual(monsters)
  expect(readFileSync(`${copy(twin)}.damaged-1`, 'utf8')).toBe(changed)
  expect(noticesOf(libraryOn(folder))).toEqual([])
})

it.each(['ID/roster-a (conflicted copy).json', 'ID (1)/roster-b.json'])(
  'adds later work in %s as a roster of its own, once',
  (name) => {
    const { folder, id, copy } = withOneRoster()
    const stray = path.join(folder, 'rosters', name.replace('ID', id))
    mkdirSync(path.dirname(stray), { recursive: true })
    const own = JSON.parse(readFileSync(copy('a'), 'utf8'))
    writeFileSync(stray, JSON.stringify({ ...own, sequence: 2, name: 'Pond' }))
    expect(noticesOf(libraryOn(folder))).toEqual(['found'])
    expect(namesIn(libraryOn(folder)).sort()).toEqual(['Garden', 'Grassy Fields', 'Pond'])
  },
)

it('names a damaged roster until that is dismissed, and says nothing of an empty folder', () => {
  const { folder, copy } = withOneRoster()
  for (const twin of 'ab') editFile(copy(twin), '"rarity":1', '"rar')
  expect(libraryOn(folder).list().notices).toMatchObject([{ what: 'damaged', name: 'Garden' }])
  libraryOn(folder).dismissNotices()
  expect(noticesOf(libraryOn(folder))).toEqual([])
  for (const twin of 'ab') rmSync(copy(twin))
  expect(noticesOf(libraryOn(folder))).toEqual([])
})

it('waits for a held copy when the other is damaged', () => {
  const { folder, copy } = withOneRoster()
  lockFile(copy('a'))
  writeFileSync(copy('b'), '{"form')
  expect(noticesOf(libraryOn(folder))).toEqual(['unavailable'])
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

it('refuses too many types, but opens and changes a roster that was stored with them', () => {
  const { folder, library, id, copy } = withOneRoster()
  const varied = (length) =>
    Array.from({ length }, (_, at) => ({ ...monsters[0], name: `M${at}`, type: `T${at}` }))
  const save = (into, count) => into.save({ id, name: 'Garden', monsters: varied(count) })
  expect(save(library, 1001).error.code).toBe('roster-too-many-types')

  const stored = { format: 1, sequence: 9, savedAt: 1, name: 'Garden', monsters: varied(1200) }
  for (const twin of 'ab') writeFileSync(copy(twin), JSON.stringify(stored))
  const later = libraryOn(folder)
  expect(later.monstersOf(id).value).toEqual(varied(1200))
  expect(save(later, 1201).error.code).toBe('roster-too-many-types')
  expect(save(later, 1199).value).toBe(id)
})

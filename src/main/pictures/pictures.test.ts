import { ok } from '@game/lib/result'
import { builtIn } from '@game/testing/built-in'
import { chunk, webpOf } from '@shared/pictures/testing/webp'
import { unzipSync, zipSync } from 'fflate'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { pictureId } from '../formats/picture-id'
import { RosterLibrary } from '../rosters/roster-library'
import { WriteError } from '../storage/disk'
import { fillDisk, transferOn } from '../testing/saves'
import { scratchFolder, serviceOn } from '../testing/scratch'
import { PictureStore } from './picture-store'
import { RosterSharing } from './roster-sharing'

const [PIP, ZOE] = [webpOf('the picture of Pip'), webpOf('the picture of Zoe')]
const LOOK = { plan: 'blob', stage: 'baby', colours: Array(4).fill('#ff8800') }
const monsterWith = (name, picture) => ({
  name,
  type: 'Bug',
  strength: 300,
  rarity: 1,
  picture: pictureId(picture),
})
const MONSTERS = [
  { ...monsterWith('Pip', PIP), look: LOOK, description: 'Naps.', evolvesInto: ['Zoé'] },
  monsterWith('Zoé', ZOE),
]

function computer(file = path.join(scratchFolder(), 'shared')) {
  const userData = scratchFolder()
  const rosters = new RosterLibrary(userData, 'resources/pm.csv')
  const pictures = new PictureStore(userData)
  const copiesOf = (bytes) =>
    ['pictures', 'pictures/backups'].map((folder) =>
      path.join(userData, folder, `${pictureId(bytes)}.webp`),
    )
  const sharing = new RosterSharing(rosters, pictures, async () => file)
  return { userData, file, rosters, pictures, sharing, copiesOf }
}

async function exported(monsters = MONSTERS) {
  const home = computer()
  home.pictures.keep([PIP, ZOE])
  const id = home.rosters.save({ name: 'Pond', monsters }).value
  await home.sharing.exportPack({ id })
  return { ...home, id, bytes: readFileSync(home.file) }
}

describe('the store', () => {
  test('mends either copy from the other, and loses only the picture that has neither', () => {
    const { pictures, copiesOf } = computer()
    pictures.keep([PIP, ZOE])
    for (const copy of copiesOf(PIP)) {
      writeFileSync(copy, ZOE)
      expect(pictures.read(pictureId(PIP))).toEqual(PIP)
      expect(readFileSync(copy).equals(PIP)).toBe(true)
    }
    for (const copy of copiesOf(PIP)) writeFileSync(copy, '')
    expect([...pictures.of(MONSTERS).values()]).toEqual([ZOE])
    pictures.keep([PIP])
    expect(pictures.countLost(MONSTERS)).toBe(0)
  })

  test('refuses a short write, and leaves nothing of it', () => {
    const { pictures, copiesOf } = computer()
    fillDisk()
    expect(() => pictures.keep([PIP])).toThrow(WriteError)
    expect(copiesOf(PIP).some(existsSync)).toBe(false)
  })
})

describe('a roster’s file', () => {
  test('brings the whole roster to another computer', async () => {
    const { bytes } = await exported()
    const { sharing, rosters, pictures } = computer()
    const { id, ...rest } = sharing.importPack({ bytes }).value
    expect(rest).toEqual({ name: 'Pond', lostPictures: 0 })
    expect(rosters.monstersOf(id)).toEqual(ok(MONSTERS))
    expect([...pictures.of(MONSTERS).values()]).toEqual([PIP, ZOE])
  })

  test('says so when it leaves without a picture', async () => {
    const { id, sharing, copiesOf } = await exported()
    for (const copy of copiesOf(PIP)) rmSync(copy)
    expect(await sharing.exportPack({ id })).toEqual(ok({ file: 'shared', lostPictures: 1 }))
  })

  test.each([
    [
      'has a wrong byte',
      (bytes) => bytes.fill(0, bytes.indexOf('of Zoe'), bytes.indexOf('of Zoe') + 1),
    ],
    ['is cut short', (bytes) => bytes.subarray(0, bytes.indexOf('of Zoe'))],
  ])('costs one picture when that picture %s', async (_, damage) => {
    const { sharing, pictures } = computer()
    expect(sharing.importPack({ bytes: damage((await exported()).bytes) }).value.lostPictures).toBe(
      1,
    )
    expect([...pictures.of(MONSTERS).values()]).toEqual([PIP])
  })

  test('keeps no picture that the game would not make, or that no monster names', async () => {
    const tagged = webpOf('pixels', { extras: [chunk('EXIF', 'Orchard')] })
    const giant = webpOf('pixels', { side: 16_000 })
    const { bytes } = await exported([
      MONSTERS[1],
      monsterWith('Tag', tagged),
      monsterWith('Big', giant),
    ])
    const zip = zipSync({ Pond: { ...unzipSync(bytes), tagged, giant, '../stray.webp': PIP } })
    const { sharing, userData } = computer()
    expect(sharing.importPack({ bytes: zip }).value.lostPictures).toBe(2)
    expect(readdirSync(path.join(userData, 'pictures')).sort()).toEqual(
      [`${pictureId(ZOE)}.webp`, 'backups'].sort(),
    )
  })

  const packOf = (contents) =>
    zipSync({
      'roster.json': Buffer.from(
        JSON.stringify({ kind: 'grassy-fields-roster', format: 2, ...contents }),
      ),
    })
  const many = (count, make) => Array.from({ length: count }, (_, at) => make(`${at}`))

  test.each([
    ['roster-pack-damaged', () => Buffer.from('Name,Type')],
    ['roster-pack-damaged', () => packOf({ monsters: [] })],
    ['roster-pack-newer', () => packOf({ format: 99 })],
    ['roster-pack-is-trainer', () => zipSync({ 'trainer.json': Buffer.from('{}') })],
    [
      'too-many-pictures',
      () => packOf({ monsters: many(1001, (name) => monsterWith(name, webpOf(name))) }),
    ],
    [
      'too-many-pictures',
      () => zipSync(Object.fromEntries(many(3000, (name) => [name, PIP])), { level: 0 }),
    ],
    ['pack-too-large', () => zipSync({ 'roster.json': Buffer.alloc(33 * 2 ** 20) }, { level: 1 })],
  ])('is refused as %s, and nothing is written', { timeout: 30_000 }, (code, make) => {
    const { sharing, userData } = computer()
    expect(sharing.importPack({ bytes: make() }).error.code).toBe(code)
    expect(readdirSync(userData)).toEqual([])
  })
})

describe('a trainer’s export', () => {
  async function exportedTrainer(roster) {
    const home = await exported()
    const service = serviceOn(home.userData, { rosterOf: () => ok(roster) })
    service.createTrainer({ name: 'Ray', rules: 'classic' })
    home.rosters.delete(home.id)
    await transferOn(home.userData, home.file).transfer.exportTrainer(
      service.listTrainers().trainers[0],
    )
    return home
  }

  test('brings its pictures to another computer, after its roster has been deleted', async () => {
    const { file } = await exportedTrainer(MONSTERS)
    const { userData, pictures } = computer()
    const outcome = await transferOn(userData, file).transfer.importTrainer()
    expect(outcome.value).toMatchObject({ type: 'imported', lostPictures: 0 })
    expect([...pictures.of(MONSTERS).values()]).toEqual([PIP, ZOE])
  })

  test('is plain JSON when it has none', async () => {
    const { file } = await exportedTrainer(builtIn.monsters)
    expect(Object.keys(JSON.parse(readFileSync(file, 'utf8')))).toEqual([
      'kind',
      'format',
      'state',
      'roster',
      'replays',
    ])
  })

  test('is not mistaken for a roster’s file', async () => {
    const { file, userData } = await exported()
    expect((await transferOn(userData, file).transfer.importTrainer()).error.code).toBe(
      'trainer-file-is-roster',
    )
  })
})

import { RosterIndex } from '@game/roster/roster-index'
import fc from 'fast-check'
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import {
  contentsOf,
  fixtureFolder,
  setBestRun,
  silenceWarnings,
  trainerOnDisk,
  transferOn,
} from '../testing/saves'
import { scratchFolder } from '../testing/scratch'
import { viewOf } from './views'
import { SaveFormat } from '../formats/migrations'
import { unpackTrainer } from '../formats/trainer-file'

const format = new SaveFormat()

async function exported() {
  const trainer = trainerOnDisk()
  trainer.buy(3)
  const replay = setBestRun(trainer.service)
  const file = path.join(scratchFolder(), 'ray.grassy')
  await transferOn(trainer.userData, file).transfer.exportTrainer(trainer)
  const elsewhere = scratchFolder()
  const text = readFileSync(file, 'utf8')
  return { trainer, replay, file, text, elsewhere, ...transferOn(elsewhere, file) }
}

test('a trainer arrives with its roster and replays, under new ids', async () => {
  const { trainer, replay, elsewhere, service, transfer } = await exported()
  const [{ id }] = (await transfer.importTrainer()).value.list.trainers
  const [before, after] = [trainer.service.openSave.whole(), service.find(id).value.whole()]
  expect(after.trainer.game).toEqual(before.trainer.game)
  expect(after.roster).toEqual(before.roster)
  expect([...after.replays.values()]).toEqual([before.replays.get(replay)])
  expect(JSON.stringify(contentsOf(elsewhere))).not.toMatch(new RegExp(`${replay}|${trainer.id}`))
})

test('a namesake is written only after an answer, and the one replaced can come back', async () => {
  const { trainer, file } = await exported()
  trainer.buy(4)
  const { service, transfer } = transferOn(trainer.userData, file)
  const before = contentsOf(trainer.userData)
  expect((await transfer.importTrainer()).value.type).toBe('namesake')
  expect(contentsOf(trainer.userData)).toEqual(before)

  expect(transfer.finishImport({ replace: true }).value.list.trainers).toHaveLength(1)
  expect(transfer.finishImport({ replace: true }).error.code).toBe('bad-request')
  service.bringBackTrainer(trainer)
  expect(trainer.restart().capsules).toBe(7)
})

const edit = (change) => (text) => JSON.stringify({ ...JSON.parse(text), ...change })

test.each([
  ['not-a-trainer-file', () => ''],
  ['not-a-trainer-file', (text) => text.slice(0, -1)],
  ['not-a-trainer-file', () => '['.repeat(200_000) + ']'.repeat(200_000)],
  ['trainer-file-newer', edit({ format: 99 })],
  ['trainer-file-damaged', edit({ roster: null })],
  ['trainer-file-damaged', (text) => text.replace('"capsules":3', '"capsules":300')],
  ['trainer-file-damaged', (text) => text.replace('"party":[]', '"party":["Nobody"]')],
  ['trainer-file-damaged', (text) => text.replace('"steps":', '"steps":-1,"was":')],
  ['trainer-file-damaged', (text, replay) => text.replaceAll(replay, '../../escaped')],
])('%s is refused, and writes nothing (%#)', async (code, spoil) => {
  const { file, text, replay, elsewhere, transfer } = await exported()
  writeFileSync(file, spoil(text, replay))
  expect((await transfer.importTrainer()).error.code).toBe(code)
  expect(readdirSync(elsewhere)).toEqual([])
})

test('a huge file, a folder and a missing file are refused', async () => {
  const { file, elsewhere } = await exported()
  truncateSync(file, 32 * 2 ** 20 + 1)
  const codeOf = async (chosen) =>
    (await transferOn(elsewhere, chosen).transfer.importTrainer()).error.code
  expect(await codeOf(file)).toBe('trainer-file-too-large')
  expect(await codeOf(elsewhere)).toBe('not-a-trainer-file')
  expect(await codeOf(`${file}.gone`)).toBe('import-failed')
})

test('an export that can’t be written says so, and a cancelled one does nothing', async () => {
  const trainer = trainerOnDisk()
  const exportTo = (file) => transferOn(trainer.userData, file).transfer.exportTrainer(trainer)
  const folder = scratchFolder()
  expect((await exportTo(path.join(folder, 'no', 'such'))).error.code).toBe('export-failed')
  expect((await exportTo(undefined)).value).toBeNull()
  expect(readdirSync(folder)).toEqual([])
})

/** The value with one part, at the end of a walk down it, replaced. */
function replacing(value, [step, ...walk], junk) {
  const keys = typeof value === 'object' && value ? Object.keys(value) : []
  if (step === undefined || keys.length === 0) return junk
  const key = keys[step % keys.length]
  const copy = Array.isArray(value) ? [...value] : { ...value }
  return Object.assign(copy, { [key]: replacing(value[key], walk, junk) })
}

test('junk anywhere in a real export is refused, or leaves a trainer that can be shown', () => {
  silenceWarnings()
  const real = JSON.parse(readFileSync(path.join(fixtureFolder(1), 'export.grassy'), 'utf8'))
  const walks = fc.array(fc.nat(200), { minLength: 1, maxLength: 6, size: 'max' })
  const junk = fc.oneof(fc.jsonValue(), fc.integer(), fc.constantFrom('__proto__', 'Mew', '..'))
  const inGame = (walk, value) => ({
    ...real,
    state: { ...real.state, game: replacing(real.state.game, walk, value) },
  })
  const files = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.tuple(walks, junk).map(([walk, value]) => JSON.stringify(replacing(real, walk, value))),
    fc.tuple(walks, junk).map(([walk, value]) => JSON.stringify(inGame(walk, value))),
  )
  fc.assert(
    fc.property(files, (text) => {
      const read = unpackTrainer(text, format)
      if (!read.ok) return void expect(read.error.code).toMatch(/trainer-file/)
      const save = { state: read.value.trainer, roster: new RosterIndex(read.value.roster) }
      expect(viewOf(save, 0).game.rules).toBe('adventure')
    }),
    { numRuns: 600 },
  )
})

import { DEFAULT_LOOK } from '@game/trainer/look'
import { begin } from '@game/adventure/testing/games'
import { MAX_RANCH } from '@game/adventure/limits'
import { MOST_INPUTS, MOST_STEPS } from '@game/arcade/rules'
import { DIFFICULTIES, GAME_IDS } from '@game/arcade/rules'
import { MAX_LABEL_LENGTH, MAX_MONSTERS } from '@game/roster/limits'
import { RosterIndex } from '@game/roster/roster-index'
import { randomUUID } from 'node:crypto'
import { truncateSync } from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { parseJson } from '../storage/bounded-json'
import { StoreFile } from '../storage/store-file'
import { contentsOf, trainerOnDisk, transferOn } from '../testing/saves'
import { scratchFolder } from '../testing/scratch'
import { SaveFolder } from './save-folder'

const listOf = (count, item) => `[${Array(count).fill(item)}]`
const keys = (count) => `{${Array.from({ length: count }, (_, key) => `"${key}":0`)}}`

test.each([
  ['deep', () => '['.repeat(40) + ']'.repeat(40)],
  ['one long list', () => listOf(40_000, 0)],
  ['many containers', () => listOf(40, listOf(20_000, '{}'))],
  ['many items', () => listOf(100, listOf(20_000, 0))],
  ['many keys', () => listOf(20, keys(20_000))],
])('JSON that is %s is refused before it is parsed', (_name, make) => {
  const text = make()
  const parse = vi.spyOn(JSON, 'parse')
  onTestFinished(() => parse.mockRestore())
  expect(parseJson(text)).toBeUndefined()
  expect(parse).not.toHaveBeenCalled()
})

test('brackets and quotes in a player’s text count for nothing', () => {
  const value = { name: `\\"${'[{'.repeat(100)}\\` }
  expect(parseJson(JSON.stringify(value))).toEqual(value)
})

test.each([
  ['state-b.json', 'restored'],
  ['roster.json', 'roster-restored'],
])('a huge %s counts as damaged', (file, what) => {
  const { at, buy, restart } = trainerOnDisk()
  buy(3)
  truncateSync(at(file), 33 * 2 ** 20)
  expect(restart()).toMatchObject({ capsules: 3, list: { recoveries: [{ what }] } })
})

test('a file that could not be read again is not written', () => {
  const folder = scratchFolder()
  const write = () => new StoreFile(folder, 'file').write({ list: Array(40_000).fill(0) })
  expect(write).toThrow('more to store')
  expect(contentsOf(folder)).toEqual({})
})

/** Every species caught, got away and researched; a full ranch; the longest run for each best. */
function largestTrainer(count, label) {
  const roster = Array.from({ length: count }, (_, n) => ({
    name: label(n),
    type: label(n % 100),
    strength: 1 + n * 50_000,
    rarity: 1 + (n % 5),
    ...(n % 2 === 0 && { evolvesInto: [label(n + 1)] }),
  }))
  const { game } = begin(new RosterIndex(roster))
  const names = roster.map(({ name }) => name)
  const tally = names.map((name) => [name, 1])
  const ranch = names.slice(0, MAX_RANCH).map((name, n) => ({
    ...{ id: game.nextId + n, name, nickname: label(n).slice(0, 40) },
    ...{ gleaming: true, locked: true, day: 20300517, was: name, bond: 12, trick: 'thorns' },
    ...{ catches: 99, wins: 99, honours: ['fields', 'finale'] },
  }))
  const inputs = Array.from({ length: MOST_INPUTS }, (_, n) => [
    MOST_STEPS - MOST_INPUTS + n,
    'second-right',
  ])
  const bestRuns = GAME_IDS.flatMap((id) =>
    DIFFICULTIES.flatMap((difficulty) =>
      [false, true].map((slow) => ({
        game: id,
        difficulty,
        slow,
        score: 1,
        figures: {},
        replay: randomUUID(),
      })),
    ),
  )
  const runOf = ({ game: id, difficulty, slow }) => ({
    ...{ game: id, difficulty, twoPlayers: false, slow, seed: 1 },
    log: { steps: MOST_STEPS, inputs },
  })
  const full = { ranch, caught: names, escapes: tally, nextId: game.nextId + MAX_RANCH }
  const research = {
    'catch-again': names,
    win: names.filter((_, n) => n % 2 === 1),
    evolve: names.filter((_, n) => n % 2 === 0),
  }
  const trainer = {
    name: 'Ray',
    look: DEFAULT_LOOK,
    playedAt: 0,
    game: { ...game, ...full, research },
    bestRuns,
  }
  return { trainer, roster, replays: new Map(bestRuns.map((best) => [best.replay, runOf(best)])) }
}

test.each([
  [10_000, '草'],
  [MAX_MONSTERS, 'n'],
])('the largest trainer on %i monsters named in %s exports and imports', async (count, letter) => {
  const label = (n) => String(n).padEnd(MAX_LABEL_LENGTH, letter)
  const { trainer, roster, replays } = largestTrainer(count, label)
  const [here, there] = [scratchFolder(), scratchFolder()]
  const file = path.join(here, 'ray.grassy')
  const id = new SaveFolder(here).create(trainer, roster, replays)
  expect((await transferOn(here, file).transfer.exportTrainer({ id })).ok).toBe(true)

  const { service, transfer } = transferOn(there, file)
  const [imported] = (await transfer.importTrainer()).value.list.trainers
  const whole = service.find(imported.id).value.whole()
  const sizes = [whole.roster, whole.trainer.game.caught, whole.trainer.game.ranch].map(
    ({ length }) => length,
  )
  expect(sizes).toEqual([count, count, MAX_RANCH])
  expect([...whole.replays.values()].map(({ log }) => log.inputs.length)).toEqual(
    Array(replays.size).fill(MOST_INPUTS),
  )
})

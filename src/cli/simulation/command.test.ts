import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { simulate } from './command'
import { median } from './report'

const folder = mkdtempSync(join(tmpdir(), 'simulate-'))
writeFileSync(join(folder, 'three.csv'), 'A,Bug,1,1\nB,Bug,2,3\nC,Water,3,5\n')
writeFileSync(join(folder, 'broken.csv'), 'A,Bug,1,1\nB,Bug,many,1\n')
afterAll(() => rmSync(folder, { recursive: true }))

async function run(line, isTTY = false) {
  const written = { stdout: '', stderr: '' }
  const stream = (name) => ({ isTTY, write: (text) => (written[name] += text) })
  const code = await simulate(line.split(' '), {
    stdout: stream('stdout'),
    stderr: stream('stderr'),
    folder,
  })
  return { code, ...written }
}

test('--json prints the figures alone, the same for the same seed', async () => {
  const line = '--roster three.csv --runs 3 --seed 7 --json'
  const { code, stdout, stderr } = await run(line)
  expect([code, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout)).toMatchObject({
    runs: 3,
    completed: 3,
    encountersToHalf: expect.any(Number),
    encountersToFull: expect.any(Number),
    longestGap: expect.any(Number),
    duplicateShare: expect.any(Number),
    lastQuarterDuplicateShare: expect.any(Number),
    duels: expect.any(Number),
    duelsLost: expect.any(Number),
  })
  expect((await run(line)).stdout).toBe(stdout)
})

test('a terminal gets a progress bar, beside the report', async () => {
  const { stdout, stderr } = await run('--roster three.csv --runs 2 --player simple', true)
  expect(stderr).toContain('] 1 of 2')
  expect(stdout).toMatch(/Runs completed +2 of 2/)
})

test('Classic catches as often as its exact odds say', async () => {
  const figures = JSON.parse((await run('--rules classic --runs 200 --json')).stdout)
  expect(figures.completed).toBe(200)
  expect(Math.abs(figures.catchRate - figures.exactCatchRate)).toBeLessThan(0.03)
  expect(figures.byRarity).toHaveLength(5)
})

test('--help lists the options', async () => {
  expect(await run('--help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--roster FILE'),
  })
})

test.each([
  ['--runs 0', 2, '--runs must be a whole number from 1'],
  ['--seed 1.5', 2, '--seed must be a whole number'],
  ['--player lazy', 2, '--player must be careful or simple, not "lazy"'],
  ['--colour', 2, '--colour'],
  ['--roster missing.csv', 1, "Can't read"],
  ['--roster broken.csv', 1, 'broken.csv, line 2: bad row'],
])('%s is refused, with the reason', async (line, code, reason) => {
  expect(await run(line)).toEqual({ code, stdout: '', stderr: expect.stringContaining(reason) })
})

test('a median is the middle value, or halfway between two', () => {
  expect([median([9, 1, 2]), median([10, 1, 2, 3])]).toEqual([2, 2.5])
})

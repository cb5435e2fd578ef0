import { sample } from '@shared/roster-files/testing/workbooks'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../../main/testing/scratch'
import { runRoster } from './run'

async function run(text, ...args) {
  const folder = scratchFolder()
  writeFileSync(path.join(folder, 'mine.csv'), text)
  const outcome = await runRoster(['mine.csv', ...args], folder)
  return { ...outcome, remarks: outcome.remarks.join('\n') }
}

it('prints plain rows, and its notes apart from them', async () => {
  expect(await run('Typ;Name;Stärke;Seltenheit\ngras;Bob, Jr;318,0;2\nIce;=1+1;5;1')).toEqual({
    output: `"Bob, Jr",Gras,318,2\n'=1+1,Ice,5,1\n`,
    remarks: expect.stringContaining('Line 2: “Gras” became a new type. Is it a typo for “Grass”?'),
    exitCode: 0,
  })
})

it('stops at bad rows unless told to skip them', async () => {
  const file = 'A,Bug,1,1\nB,Bug,lots,1\nC,Bug,3,1'
  const remarks = expect.stringContaining('Line 2: The strength “lots”')
  expect(await run(file)).toEqual({ output: '', remarks, exitCode: 1 })
  expect(await run(file, '--skip-bad-rows')).toEqual({
    output: 'A,Bug,1,1\nC,Bug,3,1\n',
    remarks,
    exitCode: 0,
  })
})

it('asks for columns, and takes them', async () => {
  const file = 'Critter,Type,HP,Bite,Odd\nPip,Bug,40,2,4'
  expect((await run(file)).remarks).toMatch(/1 “Critter”[^]*--name[^]*--strength/)
  const { output } = await run(file, '--name', '1', '--strength', 'HP+Bite', '--rarity', 'odd')
  expect(output).toBe('Pip,Bug,42,4\n')
})

it.each([
  [[], 'Name one file.'],
  [['missing.csv'], 'could not be opened'],
  [['.'], 'could not be opened'],
  [['a.csv', '--colour'], '--colour'],
])('names the cause when given %j', async (args, cause) => {
  const remarks = [expect.stringContaining(cause)]
  expect(await runRoster(args, scratchFolder())).toEqual({ output: '', remarks, exitCode: 1 })
})

it('can be told whether there is a header, and to leave values as they are typed', async () => {
  const output = async (...given) => (await run(...given)).output
  expect(await output('Rank,Bug,1,2\nPip,Bug,40,2', '--header')).toBe('Pip,Bug,40,2\n')
  const lost = await run('Pip,Owl,Many\nAl,Cat,40', '--no-header')
  expect(lost.remarks).toContain('Line 1: The strength “Many”')

  const file = 'Pip,Feu,40,2\nAl,Eau,50,8\nBo,Eau,60,9'
  expect(await output(file)).toBe('Pip,Fire,40,1\nAl,Water,50,3\nBo,Water,60,5\n')
  expect(await output(file, '--no-rescale', '--no-translate', '--skip-bad-rows')).toBe(
    'Pip,Feu,40,2\n',
  )
  expect(await output('Pip,Bug,2.5,1\nAl,Bug,4,2', '--rescale')).toBe('Pip,Bug,25,1\nAl,Bug,40,2\n')
})

it('explains itself', async () => {
  expect(await run('', '--help')).toMatchObject({
    output: expect.stringContaining('--encoding'),
    exitCode: 0,
  })
})

it('names the sheet that it read, and reads another', async () => {
  const { remarks } = await run(sample('class.ods'))
  expect(remarks).toContain('Sheet: “Class 4 & 5”. Choose another with --sheet: “Read me”, ')
  expect((await run(sample('class.ods'), '--sheet', 'Last year')).output).toBe('Oldie,Rock,100,1\n')
  expect((await run('A,Bug,1,1', '--sheet', '1')).remarks).toContain('Only a workbook has sheets')
})

it('reads piped cells', async () => {
  const outcome = await runRoster(['-'], '.', async function* () {
    yield Buffer.from('Pip\tBug\t')
    yield Buffer.from('40\t1\n')
  })
  expect(outcome.output).toBe('Pip,Bug,40,1\n')
})

it('stops reading a pipe as soon as it passes the limit', async () => {
  let megabytes = 0
  const { remarks } = await runRoster(['-'], '.', async function* () {
    while (++megabytes) yield Buffer.alloc(1 << 20)
  })
  expect([megabytes, remarks]).toEqual([21, [expect.stringContaining('larger than 20 MB')]])
})

// Plays the real game and keeps what it saved, as the fixture of the present format.
import { choiceOf, matchedRun } from '@game/arcade/testing/runs'
import { RosterIndex } from '@game/roster/roster-index'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { nextMove } from '../soak/player'
import { Game, ROOT } from '../support/game'
import { chooseFile, readJson, valueOf } from './support'

const game = await Game.launch()
const { userData } = game

async function record(name, rules, isFarEnough) {
  const { roster } = await valueOf(game, 'createTrainer', { name, rules })
  const { id } = (await valueOf(game, 'listTrainers')).trainers[0]
  const saved = () => readJson(userData, 'saves', id, 'state-a.json')
  const choice = choiceOf('match-mania')
  const { seed, log } = matchedRun({ ...choice, ...(await valueOf(game, 'startRun', choice)) })
  await valueOf(game, 'finishRun', { seed, log })
  while (!isFarEnough(saved().game)) {
    const { method, action } = nextMove(saved().game, new RosterIndex(roster))
    await valueOf(game, method, { revision: saved().sequence, action })
  }
  await valueOf(game, 'closeTrainer')
  return id
}

try {
  const { settings } = await valueOf(game, 'startUp')
  await valueOf(game, 'saveSettings', { ...settings, theme: 'night', music: 0.25 })
  await record('Wren', 'classic', ({ party, encounter }) => party.length >= 2 && encounter)
  const id = await record('Fennel', 'adventure', ({ ranch }) => ranch.length >= 2)
  await chooseFile(game, path.join(userData, 'export.grassy'))
  await valueOf(game, 'exportTrainer', { id })
} finally {
  await game.close()
}

const files = readdirSync(userData, { recursive: true, encoding: 'utf8' })
  .map((name) => name.replaceAll(path.sep, '/'))
  .filter((name) => /^(saves\/.*\.json|settings-.\.json|export\.grassy)$/.test(name))
  .sort()
  .map((name) => [name, readFileSync(path.join(userData, name), 'utf8')])
const folder = path.join(ROOT, 'src/main/testing/fixtures')
const fixture = path.join(folder, `format-${readJson(userData, 'settings-a.json').format}.json`)
rmSync(userData, { recursive: true, maxRetries: 5 })
mkdirSync(folder, { recursive: true })
// A format's fixture stands for saves that players have, so it is never written over.
writeFileSync(fixture, `${JSON.stringify(Object.fromEntries(files), null, 2)}\n`, { flag: 'wx' })
console.log(fixture)

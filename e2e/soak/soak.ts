// Kills the real game at random moments of fast play, and checks each restart against the rules.
import { RosterIndex } from '@game/roster/roster-index'
import assert from 'node:assert/strict'
import { randomInt } from 'node:crypto'
import { readdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual, parseArgs } from 'node:util'
import { readJson, valueOf } from '../saves/support'
import { Game, newUserData } from '../support/game'
import { nextMove } from './player'

/** The kill comes some milliseconds after some action, so a slow machine plays no fewer. */
const MOST_ACTIONS_BEFORE = 30
const LONGEST_FUSE_MS = 80
/** Leaving a trainer makes a backup, so that some kills land in one. */
const CHANCE_OF_LEAVING = 0.04

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '200' } } })
const rounds = Number(values.rounds)
assert(Number.isInteger(rounds) && rounds > 0, '--rounds takes a whole number, from 1')

const userData = newUserData()
const counts = {
  kills: 0,
  'acknowledged actions, all found again': 0,
  'kills that left a write half done': 0,
  'unanswered actions that were saved whole': 0,
  'unanswered actions that were not saved': 0,
}

const folderOf = ({ id }) => path.join(userData, 'saves', id)
const savedGame = (trainer) => readJson(folderOf(trainer), 'state-a.json').game

/** `acknowledged` is the game after the last answered action; `unanswered`, after the one in flight. */
async function createTrainer(game, rules) {
  const { roster } = await valueOf(game, 'createTrainer', { name: rules, rules })
  const { id } = (await valueOf(game, 'closeTrainer')).trainers.find(({ name }) => name === rules)
  return { id, roster: new RosterIndex(roster), acknowledged: savedGame({ id }) }
}

async function check(game, trainers) {
  const { unreadable, recoveries, otherSaves } = await valueOf(game, 'listTrainers')
  assert.deepEqual([...unreadable, ...recoveries, ...otherSaves], [])
  for (const trainer of trainers) {
    // Opening writes back what the game loaded.
    await valueOf(game, 'openTrainer', { id: trainer.id })
    const loaded = savedGame(trainer)
    const isAhead = isDeepStrictEqual(loaded, trainer.unanswered)
    if (!isAhead)
      assert.deepEqual(loaded, trainer.acknowledged, 'An acknowledged action is missing.')
    if (trainer.unanswered) {
      counts[`unanswered actions that were ${isAhead ? 'saved whole' : 'not saved'}`]++
    }
    Object.assign(trainer, { acknowledged: loaded, unanswered: undefined })
  }
}

async function playOn(game, trainer, answered) {
  const open = async () => (await valueOf(game, 'openTrainer', { id: trainer.id })).trainer
  for (let view = await open(); ;) {
    const { method, action, after } = nextMove(trainer.acknowledged, trainer.roster)
    trainer.unanswered = after
    view = (await valueOf(game, method, { revision: view.revision, action })).trainer
    Object.assign(trainer, { acknowledged: after, unanswered: undefined })
    counts['acknowledged actions, all found again']++
    answered()
    if (Math.random() < CHANCE_OF_LEAVING) view = await valueOf(game, 'closeTrainer').then(open)
  }
}

const draftsOf = (trainer) =>
  readdirSync(folderOf(trainer), { recursive: true }).filter((name) => name.includes('.draft'))

async function playUntilKilled(game, trainer) {
  const pid = await game.app.evaluate(() => process.pid)
  const oldDrafts = draftsOf(trainer)
  let isKilled = false
  let timer
  let actionsLeft = randomInt(1, MOST_ACTIONS_BEFORE + 1)
  const kill = () => (isKilled = process.kill(pid, 'SIGKILL'))
  const answered = () => {
    if (--actionsLeft === 0) timer = setTimeout(kill, randomInt(LONGEST_FUSE_MS))
  }
  await playOn(game, trainer, answered).catch((error) => {
    clearTimeout(timer)
    if (!isKilled || error instanceof assert.AssertionError) throw error
  })
  await game.ended()

  const [a, b] = ['a', 'b'].map((copy) => readJson(folderOf(trainer), `state-${copy}.json`))
  const leftDraft = draftsOf(trainer).some((name) => !oldDrafts.includes(name))
  counts.kills++
  if (leftDraft || a.sequence !== b.sequence) counts['kills that left a write half done']++
}

let game = await Game.launch({ userData, settings: { motion: 'reduced', muted: true } })
try {
  const trainers = [await createTrainer(game, 'classic'), await createTrainer(game, 'adventure')]
  for (let round = 1; round <= rounds; round++) {
    await playUntilKilled(game, trainers[round % trainers.length])
    game = await Game.launch({ userData })
    await check(game, trainers)
    if (round % 10 === 0) console.log(`${round} of ${rounds}`)
  }
} catch (error) {
  console.error(`The saves are kept in ${userData}`)
  throw error
} finally {
  await game.close()
}
rmSync(userData, { recursive: true, maxRetries: 5 })
for (const [name, count] of Object.entries(counts))
  console.log(`${String(count).padStart(7)}  ${name}`)

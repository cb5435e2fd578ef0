import { begin } from '@game/adventure/testing/games'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { playedUntil } from './adventure'
import { newUserData, ROOT } from './game'

const FORMAT_1 = path.join(ROOT, 'src/main/testing/fixtures/format-1.json')

/** One trainer's folder as the real game left it in format 1, and the game that is in it. */
export function fromFormat1(name) {
  const files = Object.entries<string>(JSON.parse(readFileSync(FORMAT_1, 'utf8')))
  const [file, state] = files.find(
    ([each, text]) => /^saves\/[^/]+\/state-a/.test(each) && JSON.parse(text).name === name,
  )
  const userData = newUserData()
  for (const [each, text] of files.filter(([other]) => other.startsWith(path.dirname(file)))) {
    mkdirSync(path.dirname(path.join(userData, each)), { recursive: true })
    writeFileSync(path.join(userData, each), text)
  }
  return { userData, before: JSON.parse(state).game }
}

/** With the first guardian caught, the way on to choose, and the hollow oak ready to open. */
export function atTheFork(nickname = 'Sprout') {
  const table = playedUntil(({ goal }) => goal.code === 'choose-habitat')
  const [leader, ...others] = table.game.party
  return table.set({
    coins: 1000,
    party: [{ ...leader, nickname, bond: 9 }, ...others],
    habitats: table.game.habitats.map((each) => ({ ...each, secretFound: undefined })),
  })
}

/** With something for Restock to buy. */
export const runningLow = () =>
  begin().set({
    coins: 5000,
    usualBag: { capsules: { catch: 8, sturdy: 2 }, berries: 5 },
  })

import { drawMonster } from '../throw/appearance'
import { OUTCOME, plainTerms, throwCapsule, topRollOf, type ThrowTerms } from '../throw/throw'
import { openDice } from '../lib/random'
import { ok, refuse } from '../lib/result'
import type { Monster } from '../roster/monster'
import type { RosterIndex } from '../roster/roster-index'
import { MAX_PARTY } from '../trainer/trainer'
import type { ClassicEvent, ClassicResult, Obstacle } from './events'
import type { ClassicGame } from './schema'

export function classicTerms(monster: Monster, roster: RosterIndex): ThrowTerms {
  return plainTerms(monster, topRollOf(roster.monsters))
}

export function explore(game: ClassicGame, roster: RosterIndex): ClassicResult {
  const obstacle = obstacleFor(game)
  return obstacle ? refuse({ code: obstacle }) : meetNext(game, roster, [])
}

export function run(game: ClassicGame, monster: Monster): ClassicResult {
  return ok({
    state: { ...game, activity: { type: 'camp' } },
    events: [{ type: 'encounter-ended', monster, outcome: OUTCOME.ran }],
  })
}

export function throwAt(game: ClassicGame, monster: Monster, roster: RosterIndex): ClassicResult {
  const dice = openDice(game.random)
  const result = throwCapsule(classicTerms(monster, roster), dice)
  const thrown = { ...game, capsules: game.capsules - 1, random: dice.state() }

  if (result === 'broke-free' && thrown.capsules > 0) {
    return ok({ state: thrown, events: [{ type: 'threw' }, { type: 'broke-free', monster }] })
  }
  const outcome = result === 'broke-free' ? OUTCOME.outOfCapsules : OUTCOME[result]
  return exploreOn(result === 'caught' ? withCatch(thrown, monster) : thrown, roster, [
    { type: 'threw' },
    { type: 'encounter-ended', monster, outcome },
  ])
}

function obstacleFor({ party, capsules }: ClassicGame): Obstacle | undefined {
  if (party.length >= MAX_PARTY) return 'party-full'
  return capsules === 0 ? 'no-capsules' : undefined
}

function withCatch(game: ClassicGame, monster: Monster): ClassicGame {
  return { ...game, party: [...game.party, monster.name], catches: game.catches + 1 }
}

function exploreOn(game: ClassicGame, roster: RosterIndex, before: ClassicEvent[]): ClassicResult {
  const obstacle = obstacleFor(game)
  if (!obstacle) return meetNext(game, roster, before)
  return ok({
    state: { ...game, activity: { type: 'camp' } },
    events: [...before, { type: 'turned-back', obstacle }],
  })
}

function meetNext(game: ClassicGame, roster: RosterIndex, before: ClassicEvent[]): ClassicResult {
  const dice = openDice(game.random)
  const monster = drawMonster(roster, dice)
  return ok({
    state: { ...game, activity: { type: 'encounter', name: monster.name }, random: dice.state() },
    events: [...before, { type: 'appeared', monster }],
  })
}

import { describe, expect, test } from 'vitest'
import { viewDuel } from '../../../duel/duel'
import { PLAYERS } from '../../../duel/players'
import { findTurningPoint } from '../../../duel/turning-point'
import { DIFFICULTIES } from '../../ids'
import { loadAdventure } from '../../loading'
import { historyOf } from '../../ranch/history'
import { atFirstGuardian, picksOf, playOutDuel, STRONG, timid, WEAK } from '../../testing/duels'
import { begin, eventOf, reloaded, roster, typesOf, world } from '../../testing/games'
import { keyOf } from './opponent'
import { suggestPicks } from './suggestion'
import { termsFor } from './terms'

const FIELDS = { kind: 'guardian', habitat: 'fields' }
const restarted = (table) => table.set(loadAdventure(reloaded(table.game), roster))
const healthOf = ({ team }) => team.reduce((sum, { health }) => sum + health, 0)

function duelling(team, table = atFirstGuardian()) {
  table.meetGuardian().play('field-team', team)
  return table
}

function lost() {
  const table = duelling(WEAK)
  expect(eventOf(playOutDuel(table, timid), 'duel-ended')).toMatchObject({ outcome: 1, coins: 0 })
  return table
}

describe('choosing a team', () => {
  test('a monster duels under its nickname, also after a restart', () => {
    const table = atFirstGuardian()
    table.own('party', [{ name: 'Onix', nickname: 'Pebble' }])
    table.set({ ranch: [] }).meetGuardian()
    table.play('field-team', { team: suggestPicks(table.view.challenge) })
    const [{ forecast }] = viewDuel(restarted(table).view.challenge.duel).choices
    expect(forecast.health[0]).toMatchObject({ seat: 0, name: 'Pebble' })
    expect(table.game.lastTeam).toMatchObject([{ name: 'Onix' }])
  })

  test('the suggestion has the leader, unless no team with it would win', () => {
    const table = atFirstGuardian()
    table.own('party', ['Magikarp', 'Machamp', 'Primeape', 'Mankey', 'Machop', 'Pidgey'])
    const { challenge, party } = table.meetGuardian().view
    const namesIn = (picks) => picks.map(({ name }) => name)
    expect(namesIn(suggestPicks(challenge))).not.toContain('Magikarp')
    expect(namesIn(suggestPicks(challenge, party[0]))).toContain('Magikarp')

    const team = challenge.foe.team.map((each) => ({
      ...each,
      card: { ...each.card, power: 99 },
      health: 999,
      maxHealth: 999,
    }))
    const hopeless = { ...challenge, foe: { ...challenge.foe, team } }
    expect(suggestPicks(hopeless, party[0])).toEqual(suggestPicks(hopeless))
  })

  test('shows the very side that the duel then begins with', () => {
    const table = atFirstGuardian().meetGuardian()
    const { foe, level, duel } = table.view.challenge
    expect([duel, foe.twists]).toEqual([null, ['wind-up']])
    expect(foe.team.at(-1).card).toMatchObject({ name: 'Snorlax', isGiant: true })
    table.play('field-team', STRONG)
    expect(table.view.challenge.duel.start.sides[1]).toEqual(foe)
    expect(table.view.challenge.duel.computer).toBe(level)
  })

  test.each([
    ['team-stranger', ['Mew', 5], ['Weedle', 1], ['Caterpie', 1]],
    ['team-repeats', ['Weedle', 1], ['Weedle', 1], ['Caterpie', 1]],
    ['team-too-small', ['Weedle', 1]],
    ['rank-not-earned', ['Weedle', 2], ['Magikarp', 1], ['Caterpie', 1]],
    ['rank-not-earned', ['Machoke', 2], ['Magikarp', 1], ['Caterpie', 1]],
  ])('refuses %s', (code, ...picks) => {
    const table = atFirstGuardian().meetGuardian()
    expect(table.refusal('field-team', picksOf(...picks)).code).toBe(code)
  })

  test('takes a favourite at a higher rank, at that rank’s cost, with the trick it was taught', () => {
    const table = atFirstGuardian()
    const [, favourite] = table.own('ranch', ['Weedle', { name: 'Weedle', bond: 8, trick: 'mend' }])
    table.own('party', ['Machoke', 'Golem'])
    const at = (rank) => picksOf(['Weedle', rank], ['Machoke', 3], ['Golem', 4])
    expect(table.meetGuardian().refusal('field-team', at(3))).toMatchObject({ total: 10 })
    table.play('field-team', at(2))
    const { duel, team } = table.view.challenge
    expect(duel.start.sides[0].team[0].card).toMatchObject({ rank: 2, power: 6, trick: 'mend' })
    expect(team[0].id).toBe(favourite)
  })

  test.each([
    ['nobody is lent the starters', [], 3],
    ['one monster meets the guardian alone', ['Pidgey'], 1],
  ])('a trainer with %s', (_, party, size) => {
    const table = atFirstGuardian().set({ ranch: [] })
    table.own('party', party)
    table.meetGuardian().play('field-team', { team: suggestPicks(table.view.challenge) })
    const { sides } = table.view.challenge.duel.start
    expect(sides.map(({ team }) => team.length)).toEqual([size, size])
    expect(sides[1].team.at(-1).card.name).toBe('Snorlax')
  })

  test('remembers the last team, without those who have gone', () => {
    const table = duelling(WEAK)
    table.play('leave-duel')
    table.play('release', { ids: [table.game.ranch[0].id] })
    expect(table.meetGuardian().view.challenge.lastTeam).toEqual(WEAK.team.slice(1))
  })
})

describe('a win over a guardian', () => {
  test('pays, deepens the team’s bond, and goes into its history', () => {
    const table = duelling(STRONG)
    const { coins, bond } = table.view.challenge
    expect(eventOf(playOutDuel(table), 'duel-ended')).toMatchObject({ outcome: 0, coins })
    for (const member of table.game.party) {
      expect(member.bond).toBe(bond)
      expect(historyOf(member, world)).toMatchObject({ duelsWon: 1, honours: ['fields'] })
    }
    expect(table.game.research.win).toEqual(['Hitmonlee'])
  })

  test('leads to a catch that the worst roll makes, after a restart, a run and a full ranch', () => {
    const table = duelling(STRONG)
    playOutDuel(table)
    expect(restarted(table).refusal('retry-duel').code).toBe('duel-over')
    expect(typesOf(table.play('leave-duel'))).toContain('met')
    const full = table.copy()
    full.own('party', Array(6).fill('Pidgey'))
    full.own('ranch', Array(5000).fill('Pidgey'))
    expect(full.refusal('throw', { capsule: 'catch' }).code).toBe('ranch-full')
    table.play('run')
    expect(restarted(table).view.goal).toMatchObject({ code: 'catch-guardian' })
    expect(table.refusal('challenge', { opponent: FIELDS }).code).toBe('already-beaten')
    expect(typesOf(table.meetGuardian().roll(0))).toContain('guardian-caught')
  })

  test('opens a rematch, which pays only once', () => {
    const rematch = { opponent: { ...FIELDS, rematch: true } }
    expect(atFirstGuardian().refusal('challenge', rematch).code).toBe('opponent-not-ready')
    const table = atFirstGuardian().openAll().set({ difficulty: 'gentle' })
    const prizes = [1, 2].map(() => {
      table.set({ losses: [[keyOf(rematch.opponent), 9]] }).play('challenge', rematch)
      table.play('field-team', STRONG)
      const { outcome, coins } = eventOf(playOutDuel(table), 'duel-ended')
      table.play('leave-duel')
      return [outcome, coins > 0]
    })
    expect(prizes).toEqual([
      [0, true],
      [0, false],
    ])
  })
})

describe('a loss', () => {
  test('costs nothing, and the retry is against an opponent that has tired', () => {
    const table = lost()
    const { coins, bag, party, ranch, random } = duelling(WEAK).game
    const [own, foe] = table.game.activity.duel.start.sides
    table.play('retry-duel')
    expect(table.game).toMatchObject({ coins, bag, party, ranch, random })
    const { duel, tiredPercent } = table.view.challenge
    expect(duel.start.sides[0]).toEqual(own)
    expect(healthOf(duel.start.sides[1]) / healthOf(foe)).toBeCloseTo(1 - tiredPercent / 100, 1)
    expect(healthOf(duel.start.sides[1])).toBeLessThan(healthOf(foe))
  })

  test.each(['leave-duel', 'retry-duel', 'change-team'])('is not counted after %s', (type) => {
    const table = duelling(WEAK)
    table.play('duel-move', { move: 'guard', turn: 1 })
    table.play(type)
    expect(table.game.losses).toEqual([])
  })

  test('can be practised from where it turned, and winning that pays nothing', () => {
    const table = duelling(picksOf(['Machoke', 3], ['Weedle', 1], ['Caterpie', 1]))
    playOutDuel(table, timid)
    const before = table.game
    const { duel, line } = findTurningPoint(before.activity.duel)
    expect(table.refusal('practise-duel', { turn: 2 }).code).toBe('duel-moved-on')
    table.play('practise-duel', { turn: duel.moves.length })
    const moves = [...line]
    const ended = eventOf(
      playOutDuel(table, () => moves.shift()),
      'duel-ended',
    )
    expect(ended).toMatchObject({ outcome: 0, practice: true, coins: 0 })
    expect(table.game).toEqual({ ...before, activity: table.game.activity })
    table.play('leave-duel')
    expect(table.view.habitats[0].guardian.status).toBe('out')
  })
})

test('a double press plays one round, and a restart goes on from the same round', () => {
  const table = duelling(STRONG)
  table.play('duel-move', { move: 'strike', turn: 1 })
  const { challenge } = table.view
  expect(table.refusal('duel-move', { move: 'strike', turn: 1 }).code).toBe('duel-moved-on')
  expect(table.refusal('travel', { to: 'village' }).code).toBe('in-duel')
  expect(restarted(table).view.challenge).toEqual(challenge)
})

test('a duel stored under other duel rules goes back to the choice of a team', () => {
  const table = duelling(STRONG)
  const { activity } = table.game
  table.set({ activity: { ...activity, duel: { rules: 99, moves: ['juggle'] } } })
  expect(restarted(table).view.challenge).toMatchObject({ duel: null, lastTeam: STRONG.team })
})

describe('the difficulty', () => {
  test('orders the opponent’s health', () => {
    const table = atFirstGuardian().meetGuardian()
    const [gentle, fair, fierce] = DIFFICULTIES.map((difficulty) => {
      table.play('set-difficulty', { difficulty })
      return healthOf(table.view.challenge.foe)
    })
    expect([gentle < fair, fair < fierce]).toEqual([true, true])
  })

  test('leaves a duel under way as it is, and holds from the retry', () => {
    const table = duelling(STRONG)
    const { duel } = table.game.activity
    table.play('set-difficulty', { difficulty: 'fierce' })
    expect(table.game.activity.duel).toBe(duel)
    table.play('retry-duel')
    expect(table.game.activity.duel.computer).not.toBe(duel.computer)
  })

  test('at its gentlest lets the weakest team beat every guardian by the biggest number', () => {
    const table = atFirstGuardian().openAll().set({ difficulty: 'gentle' })
    for (const { id: habitat } of world.habitats) {
      table.play('challenge', { opponent: { kind: 'guardian', habitat, rematch: true } })
      table.play('field-team', WEAK)
      for (
        let tries = 1;
        eventOf(playOutDuel(table, PLAYERS.greedy), 'duel-ended').outcome !== 0;
      ) {
        expect(++tries, habitat).toBeLessThanOrEqual(6)
        table.play('retry-duel')
      }
      table.play('leave-duel')
    }
  })
})

test('a guardian is stronger the later its habitat is opened, and keeps its own rule', () => {
  const { game } = begin().openAll()
  const [fields, lake, ...others] = game.habitats
  const foes = [0, 1, 2, 3].map((place) => {
    const habitats = [fields, ...others.toSpliced(place, 0, lake)]
    return termsFor({ ...game, habitats }, world, { kind: 'guardian', habitat: 'lake' }, 3).foe
  })
  const healths = foes.map(healthOf)
  expect(healths).toEqual([...new Set(healths)].sort((a, b) => a - b))
  expect(foes.map(({ twists }) => twists)).toEqual(Array(4).fill(['tide']))
})

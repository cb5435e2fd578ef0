import { suggestPicks } from '@game/adventure/activities/duel/suggestion'
import { begin } from '@game/adventure/testing/games'
import { viewDuel } from '@game/duel/duel'
import { expect } from '@playwright/test'
import { playedUntil, THROW, userDataWith } from './adventure'

/** In the Grassy Fields, with their guardian just out. */
export const beforeGuardian = () =>
  playedUntil(
    ({ sightings, encounter, goal }) =>
      !encounter &&
      goal.code === 'duel-guardian' &&
      sightings.some(({ role }) => role === 'guardian'),
  )

/** At the end of a second lost duel with that guardian. */
export function lostToGuardian() {
  const table = beforeGuardian().meetGuardian()
  table.play('field-team', { team: suggestPicks(table.view.challenge) })
  while (table.view.challenge.losses < 2) {
    const { duel, outcome } = table.view.challenge
    if (outcome !== null) table.play('retry-duel')
    else {
      const { choices, turn } = viewDuel(duel)
      table.play('duel-move', { move: choices.findLast(({ refusal }) => !refusal).move, turn })
    }
  }
  return table
}

/** Facing a rare monster, after the first throw that can't miss. */
export function facingRare(party) {
  const table = begin().set({ counters: { catches: 1, encounters: 1 } })
  table.own('party', party)
  return table.face('Kangaskhan')
}

const entrance = (game) => expect(game.button(THROW)).toBeEnabled()

/** See `TOURS`. */
export const ADVENTURE_DUEL_TOURS = {
  'a tussle': {
    userData: () => userDataWith(facingRare([{ name: 'Onix', nickname: 'Pebble' }, 'Pidgey'])),
    stops: [
      ['a rare monster', ['Continue', entrance], 'Tussle'],
      ['partners', ['Change partner'], 'Who should lead?'],
      ['workings', ['Close', 'How it’s worked out'], /^The odds against/],
      ['moves', ['Close', 'Tussle'], '3 rounds left'],
      ['after a round', [/^Strike/], '2 rounds left'],
    ],
  },
  'a guardian’s duel': {
    userData: () => userDataWith(lostToGuardian()),
    stops: [
      ['a loss', ['Continue'], 'Make it gentler'],
      ['gentler', ['Make it gentler'], 'Not yet'],
      ['team', ['Not yet', 'Change team'], 'Suggest a team'],
      ['briefing', ['Back'], 'Not now'],
      ['board', ['Choose your team', 'Start'], /^Strike/],
      ['giving up', ['Give up'], 'Keep duelling'],
    ],
  },
}

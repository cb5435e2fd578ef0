import { expect, it } from 'vitest'
import { fingerprintOf } from '../codes/fingerprint'
import { cardsOf } from '../duel/cards'
import { duelSchema } from '../duel/schema'
import { startDuel } from '../duel/duel'
import { RosterIndex } from './roster-index'
import { rosterSchema } from './schema'

const PLAIN = { name: 'Pip', type: 'Fire', strength: 300, rarity: 2 }
const look = {
  plan: 'frog',
  stage: 'baby',
  colours: ['#112233', '#445566', '#778899', '#aabbcc'],
  ears: 'round',
}
const SEEN = { look, picture: 'a'.repeat(64), description: 'Hums.' }
const CHOSEN = { ...PLAIN, ...SEEN, signature: 'soak', trick: 'mend' }

const fingerprint = (monster) => fingerprintOf(new RosterIndex([monster]))

it('keeps all that a player chose, and adds nothing to a monster without', () => {
  const roster = [CHOSEN, { ...PLAIN, name: 'Al' }]
  expect(rosterSchema.parse(roster)).toStrictEqual(roster)
})

it.each([
  ['look', 'frog'],
  ['look', { ...look, colours: ['red"/><g', '#445566', '#778899', '#aabbcc'] }],
  ['look', { ...look, ears: 7 }],
  ['picture', '../roster.json'],
  ['description', 'x'.repeat(201)],
  ['signature', 'mend'],
  ['trick', null],
])('loses only a damaged %s', (field, value) => {
  expect(rosterSchema.parse([{ ...CHOSEN, [field]: value }])).toEqual([
    { ...CHOSEN, [field]: undefined },
  ])
})

it('counts a description in characters as a reader sees them', () => {
  const description = 'कि'.repeat(200)
  expect(rosterSchema.parse([{ ...PLAIN, description }])[0].description).toBe(description)
})

it('takes chosen moves into the fingerprint, and nothing that is only seen', () => {
  expect(fingerprint({ ...PLAIN, ...SEEN })).toBe(fingerprint(PLAIN))
  const moves = [{}, { signature: 'soak' }, { signature: 'jolt' }, { trick: 'mend' }]
  expect(new Set(moves.map((move) => fingerprint({ ...PLAIN, ...move }))).size).toBe(4)
})

it('duels with the chosen moves and appearance, also after a reload', () => {
  const team = cardsOf(new RosterIndex([CHOSEN]))
  const saved = JSON.parse(JSON.stringify(startDuel([team, team], null)))
  expect(duelSchema.parse(saved).start.sides[0].team[0].card).toMatchObject({
    signature: 'soak',
    trick: 'mend',
    look,
    picture: SEEN.picture,
  })
})

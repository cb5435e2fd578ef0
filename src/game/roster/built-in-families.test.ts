import { expect, test } from 'vitest'
import { builtIn } from '../testing/built-in'
import { withBuiltInFamilies } from './built-in-families'
import { RosterIndex } from './roster-index'

const roster = new RosterIndex(withBuiltInFamilies(builtIn.monsters))

test('the built-in roster has 72 evolutions, each into a stronger monster', () => {
  const gains = roster.monsters.flatMap(({ strength, evolvesInto = [] }) =>
    evolvesInto.map((name) => roster.named(name).strength - strength),
  )
  expect(gains).toHaveLength(72)
  expect(Math.min(...gains)).toBeGreaterThan(0)
})

test('a family can branch, and a loner is left as it is', () => {
  expect(roster.named('Eevee').evolvesInto).toEqual(['Vaporeon', 'Jolteon', 'Flareon'])
  expect(roster.named('Onix')).toBe(builtIn.named('Onix'))
})

test('nobody evolves into a monster that the roster lacks', () => {
  expect(withBuiltInFamilies([builtIn.named('Bulbasaur')])[0]).not.toHaveProperty('evolvesInto')
})

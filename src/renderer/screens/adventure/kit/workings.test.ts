import { freshEncounter } from '@game/adventure/activities/encounter/encounter'
import { viewOdds } from '@game/adventure/activities/encounter/view'
import { CAPSULES } from '@game/adventure/ids'
import { world } from '@game/adventure/testing/games'
import { formatRoundChance } from '@shared/translator'
import { expect, test } from 'vitest'
import { assumptionsOf, capsuleText, modifierText } from './workings'

const EVERY_KIND = Object.fromEntries(CAPSULES.map((capsule) => [capsule, 1]))
const NONE = { party: 0, pity: 0, calm: 0, berry: 0, habitat: 0, tussle: 0 }
const LEVELS = {
  party: [1, 2, 3, 4, 5, 6],
  pity: [1, 2, 3, 4],
  calm: [1, 2],
  berry: [1],
  habitat: [10, 40],
  tussle: [25, 75],
}
/** What else is at work while one modifier is tried. */
const BACKGROUNDS = [NONE, { party: 2, pity: 1, calm: 1, berry: 1, habitat: 20, tussle: 50 }]

/** The wild monster has lost this many of its 100 health. */
const tussleAfter = (damage) => ({
  position: { sides: [null, { active: 0, team: [{ health: 100 - damage, maxHealth: 100 }] }] },
})

function oddsAgainst(species, levels, capsules = EVERY_KIND, refills = false) {
  const fresh = freshEncounter(species, world, { party: [], escapes: [] })
  return viewOdds({
    ...fresh,
    bag: { capsules, berries: 0 },
    refills,
    helpers: Array(levels.party).fill({ id: 1 }),
    escapes: levels.pity,
    conditions: { ...fresh.conditions, rule: 'hush', catchFactor: 1 - levels.habitat / 100 },
    tussle: tussleAfter(levels.tussle),
    approach: { calm: levels.calm, fed: levels.berry > 0, breaks: 0 },
  })
}

const ROLLS_OF = {
  misses: ({ odds }) => odds.rolls - odds.caught,
  flights: ({ odds }) => odds.fled,
}

/** Rolls are whole, so a label may be out by one. */
const isTrue = (said, rolled) => Math.abs(said - rolled) <= 1
const plain = (text) => text.replace(/\p{Cf}/gu, '')

test.each(Object.entries(LEVELS))('the label of %s is true of every species', (kind, levels) => {
  const untrue = []
  for (const species of world.species) {
    for (const background of BACKGROUNDS) {
      const without = oddsAgainst(species, { ...background, [kind]: 0 })
      for (const level of levels) {
        const { modifiers, throws } = oddsAgainst(species, { ...background, [kind]: level })
        const label = plain(modifierText(modifiers.find((each) => each.kind === kind)))
        const [, percent, what] = /([\d.]+)% fewer (\w+)/.exec(label)
        const holds = throws.every((after, place) =>
          isTrue(
            ROLLS_OF[what](without.throws[place]) * (1 - percent / 100),
            ROLLS_OF[what](after),
          ),
        )
        if (!holds) untrue.push(`${species.name}: ${label}`)
      }
    }
  }
  expect(untrue).toEqual([])
})

test('the label of every capsule is true of every species, and one with none adds nothing', () => {
  const untrue = world.species.flatMap((species) =>
    BACKGROUNDS.flatMap((background) => {
      const { throws } = oddsAgainst(species, background)
      return throws.flatMap((choice) => {
        const label = plain(capsuleText(choice) ?? 'misses ÷ 1')
        const divisor = /never misses/.test(label) ? Infinity : /misses ÷ ([\d.]+)/.exec(label)[1]
        const holds = isTrue(ROLLS_OF.misses(throws[0]) / divisor, ROLLS_OF.misses(choice))
        return holds ? [] : `${species.name}: ${label}`
      })
    }),
  )
  expect(untrue).toEqual([])
})

test('a berry keeps every species that tires for exactly one throw longer', () => {
  for (const species of world.species) {
    const [hungry, fed] = [0, 1].map((berry) => oddsAgainst(species, { ...NONE, berry }).patience)
    expect(fed?.left).toBe(hungry ? hungry.left + 1 : undefined)
  }
})

test.each([
  ['Venusaur', { catch: 9, prime: 1 }, /up to 2 throws.* Catch Capsules are thrown/],
  ['Venusaur', { catch: 8, prime: 2 }, /up to 2 throws.* tussle\.$/],
  ['Venusaur', { prime: 1 }, /one throw.* tussle\.$/],
  ['Pidgey', { catch: 3, prime: 1 }, /up to 4 throws/],
])('against %s with %o, the chance says what it assumes', (name, capsules, words) => {
  const odds = oddsAgainst(world.named(name), NONE, capsules)
  expect(assumptionsOf(odds.throws[1]).join(' ')).toMatch(words)
})

test('where free capsules refill, the chance against a common monster counts every throw', () => {
  const [plainThrow] = oddsAgainst(world.named('Pidgey'), NONE, { catch: 1 }, true).throws
  expect(assumptionsOf(plainThrow)).toEqual([expect.stringMatching(/as many throws as it takes/)])
})

test.each([
  [0, '0%'],
  [1 / 3901, 'under 1%'],
  [0.9356, '94%'],
  [3900 / 3901, 'over 99%'],
  [1, '100%'],
])('a chance of %d reads %s', (chance, words) => {
  expect(plain(formatRoundChance(chance))).toBe(words)
})

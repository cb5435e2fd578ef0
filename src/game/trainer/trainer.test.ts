import { describe, expect, test } from 'vitest'
import { builtIn } from '../testing/built-in'
import { checkName } from './name'
import { trainerText } from './trainer'

test('a trainer reads as text', () => {
  const party = [builtIn.named('Kangaskhan')]
  expect(trainerText({ name: 'Ray', capsules: 1, party })).toBe(
    'Trainer Stats:\nRay\nCapsules: 1\nMonsters:\nKangaskhan (Normal)\nStrength: 490\nRarity: 4',
  )
})

describe('a name', () => {
  test.each(['Ray', '小智', 'سارة', 'a.b', '../x\\y', '<b>Ray</b>', '__proto__', 'two  spaces'])(
    'is kept as typed: %s',
    (name) => expect(checkName(name)).toEqual({ ok: true, value: name }),
  )

  test('loses only the spaces around it', () => {
    expect(checkName('  Ray ').value).toBe('Ray')
  })

  test.each(['', '   ', '\t', '\u200b', '\u3164', '\u3000'])('is not blank: %j', (name) => {
    expect(checkName(name).error).toEqual({ code: 'name-blank' })
  })

  test.each(['x', '語', '🐸', '👩‍👩‍👧', 'e\u0301'])('has at most 40 of %s', (character) => {
    expect(checkName(character.repeat(40)).ok).toBe(true)
    expect(checkName(character.repeat(41)).error).toEqual({ code: 'name-too-long', most: 40 })
  })

  test('is not one letter under a tower of accents', () => {
    expect(checkName('e' + '\u0301'.repeat(5000)).error.code).toBe('name-too-long')
  })
})

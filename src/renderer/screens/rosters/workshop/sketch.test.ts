import { expect, it } from 'vitest'
import { finish, possibleEvolutions, sketchesOf, unfinishedIn } from './sketch'

const facts = { type: 'Bug', strength: 40, rarity: 1 }
const FAMILY = [
  { name: 'Egg', ...facts, evolvesInto: ['Grub'] },
  { name: 'Grub', ...facts, evolvesInto: ['Moth'] },
  { name: 'Moth', ...facts },
  { name: 'Loner', ...facts },
]
const [egg, grub, moth, loner] = sketchesOf(FAMILY)

it('gives back the roster it was given', () => {
  expect(finish([egg, grub, moth, loner])).toEqual(FAMILY)
})

it('follows a renamed relative, and forgets a deleted one', () => {
  expect(finish([egg, { ...grub, name: ' Larva ', strength: '1,125' }])).toEqual([
    { name: 'Egg', ...facts, evolvesInto: ['Larva'] },
    { name: 'Larva', ...facts, strength: 1125 },
  ])
})

it('finds faults, and both bearers of a name', () => {
  const sketches = [egg, { ...grub, strength: '4.5' }, moth, { ...loner, name: 'Egg ' }]
  expect(unfinishedIn(sketches)).toEqual(new Set([egg.id, grub.id, loner.id]))
})

it('offers no evolution that would make a cycle', () => {
  expect(possibleEvolutions([egg, grub, moth, loner], moth.id)).toEqual([loner])
})

it('carries all that was chosen for a monster, and leaves out what was taken away', () => {
  const look = { plan: 'grub', stage: 'baby', colours: Array(4).fill('#ffffff') }
  const chosen = {
    look,
    picture: 'a'.repeat(64),
    description: 'Hums.',
    signature: 'soak',
    trick: 'mend',
  }
  const [sketch] = sketchesOf([{ name: 'Egg', ...facts, ...chosen }])
  expect(finish([sketch])).toStrictEqual([{ name: 'Egg', ...facts, ...chosen }])
  const bare = { ...sketch, look: undefined, picture: undefined, description: '' }
  expect(finish([bare])).toStrictEqual([
    { name: 'Egg', ...facts, signature: 'soak', trick: 'mend' },
  ])
})

import { expect, it } from 'vitest'
import { sketchesOf } from '../workshop/sketch'
import { useDesigning } from './designing'
import { withBody } from './restyle'

const facts = { type: 'Grass', strength: 300, rarity: 1 }
const colours = ['#f0605d', '#fff4dc', '#ffd23f', '#58b868']
const CAT = { plan: 'prowler', stage: 'baby', colours, head: 'cat', ears: 'pointed' }

/** Designs the first of a line of three, with a stranger last. */
function design(first = {}, second = {}, third = {}, place = 0) {
  const sketches = sketchesOf([
    { name: 'Pip', ...facts, evolvesInto: ['Pipper'], ...first },
    { name: 'Pipper', ...facts, evolvesInto: ['Pipperoo'], ...second },
    { name: 'Pipperoo', ...facts, ...third },
    { name: 'Stranger', ...facts },
  ])
  return useDesigning(sketches[place], sketches)
}
const looksOf = (designing) =>
  [...designing.changes()].sort(([a], [b]) => a - b).map(([, { look }]) => look)

it('changes nobody until something is chosen', () => {
  const designing = design({}, { look: CAT })
  expect(looksOf(designing)).toEqual([undefined, CAT, undefined])
})

it('has relatives follow at their own ages, from any member', () => {
  const designing = design({}, {}, {}, 1)
  designing.choose({ ...CAT, stage: designing.design.value.stage })
  expect(looksOf(designing)).toEqual(
    ['baby', 'grown', 'mighty'].map((stage) => ({ ...CAT, stage })),
  )
})

it('lets a relative keep what set it apart', () => {
  const crowned = { ...CAT, stage: 'grown', crest: 'crown', colours: colours.with(1, '#a3d6ff') }
  const designing = design({ look: CAT }, { look: crowned })
  designing.choose({ ...CAT, crest: 'halo', ears: 'long', colours: colours.with(0, '#4f9df0') })
  expect(looksOf(designing)[1]).toEqual({
    ...crowned,
    ears: 'long',
    colours: crowned.colours.with(0, '#4f9df0'),
  })
})

it('leaves a relative of another design alone until it is asked to follow', () => {
  const fish = { plan: 'fish', stage: 'grown', colours }
  const designing = design({ look: CAT }, { look: fish })
  designing.choose({ ...CAT, ears: 'long' })
  expect(looksOf(designing)[1]).toEqual(fish)
  designing.areFollowing.value = true
  expect(looksOf(designing)[1]).toMatchObject({ plan: 'prowler', ears: 'long' })
})

it('gives a relative of another type the body in its own colours, and passes over a picture', () => {
  const designing = design({}, { type: 'Water' }, { picture: 'a'.repeat(64) })
  designing.choose(CAT)
  const [, water, pictured] = looksOf(designing)
  expect([water.plan, water.head, pictured]).toEqual(['prowler', 'cat', undefined])
  expect(water.colours).not.toEqual(colours)
})

it('tells apart two that evolve from the same monster', () => {
  const designing = design({ evolvesInto: ['Pipper', 'Pipperoo'] }, { evolvesInto: [] })
  designing.choose(CAT)
  const [, one, other] = looksOf(designing)
  expect([one.stage, other.stage]).toEqual(['grown', 'grown'])
  expect(one.colours[0]).not.toBe(other.colours[0])
})

it('goes back to the automatic look, and undoes that and a surprise', () => {
  const designing = design({ look: CAT }, { look: { ...CAT, stage: 'grown' } })
  designing.surprise(7)
  expect(looksOf(designing)[0]).not.toEqual(CAT)
  designing.makeAutomatic()
  expect(looksOf(designing)).toEqual([undefined, undefined, undefined])
  designing.undo()
  designing.undo()
  expect(looksOf(designing)[0]).toEqual(CAT)
})

it('gives a bird a beak and wings, unless its head was chosen', () => {
  const bird = { plan: 'percher', head: 'songbird', wings: 'feathered', ears: undefined }
  expect(withBody(CAT, 'percher', new Set())).toMatchObject(bird)
  expect(withBody(CAT, 'percher', new Set(['head']))).toMatchObject({ ...bird, head: 'cat' })
})

import { FEATURES } from '@game/roster/look'
import { rosterSchema } from '@game/roster/schema'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { assemble } from './assemble'
import { designFor } from './casting'
import { samplesOf } from './drawing/curve'
import { boxOf } from './drawing/geometry'
import { isSolid } from './drawing/shapes'
import { asLook, asWorn, hasPlaceFor, KIT, optionsFor } from './kit'
import { portraitSvg } from './portrait'
import { anyDesign } from './testing/any-monster'
import { BUILT_IN_ROSTER } from './testing/built-in-roster'

const PIP = { name: 'Pip', type: 'Fire', strength: 300, rarity: 1 }
const look = { plan: 'frog', stage: 'baby', colours: ['#f0605d', '#fff4dc', '#ffd23f', '#58b868'] }

it('draws any look that can be stored, inside its frame', () => {
  fc.assert(
    fc.property(anyDesign, (look) => {
      expect(rosterSchema.parse([{ ...PIP, look }])[0].look).toEqual(look)
      expect(portraitSvg({ ...PIP, look })).not.toMatch(/NaN|Infinity|undefined/)
      const outlines = assemble(asWorn(look), 'idle', false).filter(isSolid)
      const { left, top, width, height } = boxOf(
        outlines.flatMap(({ curves }) => curves.flatMap((curve) => samplesOf(curve, 8))),
      )
      expect(Math.min(left, top, 256 - left - width, 256 - top - height)).toBeGreaterThan(6)
    }),
    { numRuns: 30 },
  )
})

it('draws a chosen look whatever the name, type and strength', () => {
  const other = { name: 'Eevee', type: 'Normal', strength: 900 }
  expect(portraitSvg({ ...PIP, look })).toBe(portraitSvg({ ...other, look }))
  expect(portraitSvg({ ...PIP, look })).not.toBe(portraitSvg(PIP))
})

it.each([{ plan: 'zeppelin' }, { ears: 'constructor' }, { stage: 'ancient' }])(
  'falls back on the automatic look for %o',
  (unknown) => expect(designFor({ ...PIP, look: { ...look, ...unknown } })).toEqual(designFor(PIP)),
)

it('starts from a built-in look without changing it', () => {
  const drawn = (design) => JSON.stringify(assemble(design, 'idle', false))
  const changed = BUILT_IN_ROSTER.filter((monster) => {
    const design = designFor(monster)
    const worn = asWorn(asLook(design))
    const losesParts = FEATURES.some((feature) => worn[feature] !== design[feature])
    return losesParts && drawn(worn) !== drawn(design)
  })
  expect(changed.map(({ name }) => name)).toEqual([])
})

it.each(['prowler', 'fish', 'percher', 'tree'])('offers a %s only what changes it', (plan) => {
  const design = { ...look, plan, head: 'songbird' }
  for (const feature of FEATURES) {
    const drawn = (option) => portraitSvg({ ...PIP, look: { ...design, [feature]: option } })
    const [first, last] = [optionsFor(design, feature)[0], optionsFor(design, feature).at(-1)]
    expect(drawn(first) !== drawn(last), feature).toBe(hasPlaceFor(design, feature))
  }
})

it('keeps every id that a roster may have stored', () => {
  const ids = Object.entries(KIT).map(([of, options]) => `${of}: ${options.toSorted().join(' ')}`)
  expect(ids).toMatchSnapshot()
})

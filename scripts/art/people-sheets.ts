// Draws the cast and the look kit into art-sheets/. Name some sheets (`cast hair`) to draw only those.
import { OUTFITS } from '@game/adventure/ids'
import { EXPRESSIONS, PEOPLE, type PersonId } from '@game/adventure/story/people'
import { DEFAULT_LOOK, LOOK_KIT, seededLook, type Look } from '@game/trainer/look'
import { characterSvg } from '@renderer/art/people/portrait'
import { strideDrawings } from '@renderer/screens/adventure/map/art/walker'
import { cell, writeSheet } from './sheet'

interface Sheet {
  readonly columns: number
  readonly size: number
  readonly pictures: () => (readonly [label: string, svg: string | Promise<string>])[]
}

const cast = (columns: number, size: number): Sheet => ({
  columns,
  size,
  pictures: () => PEOPLE.map((id) => [id, characterSvg(id, 'calm', 'full')]),
})

const expressions = (people: readonly PersonId[]): Sheet => ({
  columns: EXPRESSIONS.length * 2,
  size: 200,
  pictures: () =>
    people.flatMap((id) =>
      EXPRESSIONS.map((mood) => [mood, characterSvg(id, mood, 'bust')] as const),
    ),
})

const face = (change: Partial<Look>): string =>
  characterSvg(
    { look: { ...DEFAULT_LOOK, hat: 'off', ...change }, outfit: 'explorer' },
    'calm',
    'face',
  )

const SHEETS: Record<string, Sheet> = {
  cast: cast(5, 400),
  small: cast(15, 96),
  expressions: expressions(PEOPLE),
  kit: {
    columns: 12,
    size: 160,
    pictures: () =>
      (['hair', 'skin', 'hairColour', 'eyes', 'glasses', 'cheeks', 'ears'] as const).flatMap(
        (feature) =>
          LOOK_KIT[feature].map((option) => [option, face({ [feature]: option })] as const),
      ),
  },
  walking: {
    columns: 15,
    size: 128,
    pictures: () =>
      LOOK_KIT.hair.flatMap((hair) =>
        (['down', 'right', 'up'] as const).map((way) => {
          const look = { ...seededLook(hair), hair, hat: 'off' } as const
          return [hair, strideDrawings({ look, outfit: 'explorer' }, way).standing.svg()] as const
        }),
      ),
  },
  looks: {
    columns: 8,
    size: 240,
    pictures: () =>
      EXPRESSIONS.flatMap((mood) =>
        OUTFITS.map(
          (outfit) =>
            [
              outfit,
              characterSvg({ look: seededLook(mood + outfit), outfit }, mood, 'full'),
            ] as const,
        ),
      ),
  },
}

const wanted = process.argv.slice(2)
for (const [name, { columns, size, pictures }] of Object.entries(SHEETS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  const cells = await Promise.all(
    pictures().map(async ([label, svg]) => cell(await svg, label, size)),
  )
  writeSheet(`people-${name}`, cells, columns, size)
}

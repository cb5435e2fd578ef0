import { expect, test } from '@playwright/test'
import { HABITATS, OUTFITS } from '@game/adventure/ids'
import { EXPRESSIONS, PEOPLE } from '@game/adventure/story/people'
import { DEFAULT_LOOK, FEATURES, LOOK_KIT } from '@game/trainer/look'
import { DIRECTIONS } from '@shared/commands'
import { characterSvg } from '@renderer/art/people/portrait'
import { personDrawing } from '@renderer/screens/adventure/map/art/folk'
import { strideDrawings } from '@renderer/screens/adventure/map/art/walker'
import { MONSTER_TYPES } from '@game/roster/monster'
import { MOODS } from '@renderer/art/creatures/parts/face'
import { portraitSvg } from '@renderer/art/creatures/portrait'
import { anyDesign, anyLook, anyMonster } from '@renderer/art/creatures/testing/any-monster'
import { BUILT_IN_ROSTER } from '@renderer/art/creatures/testing/built-in-roster'
import { inventedRoster } from '@renderer/art/creatures/testing/invented-roster'
import { counterSvg } from '@renderer/art/props/counter'
import { tallGrassSvg } from '@renderer/art/props/tall-grass'
import { trainerSvg } from '@renderer/art/people/trainer'
import { backdropSvg, SCENES } from '@renderer/art/scenery/backdrop'
import { PROPS } from '@renderer/art/scenery/testing/gallery'
import { drawing } from '@renderer/screens/adventure/map/art/drawing'
import { PROPS as MAP_PROPS } from '@renderer/screens/adventure/map/art/props'
import fc from 'fast-check'
import { difference, Picture } from './art/picture'
import { bundleLab, launchBlankWindow } from './support/lab'

/** Of 255. Edges are smoothed a little differently. */
const TOLERANCE = 12
const MOST_DIFFERENT = 0.005

// One worker takes them all, so that the lab is built once.
test.describe.configure({ mode: 'default' })

let app
let page

test.beforeAll(async () => {
  app = await launchBlankWindow()
  page = await app.firstWindow()
  await page.evaluate(await bundleLab('art'))
})

test.afterAll(() => app.close())

for (const kind of ['backdrops', 'props', 'monsters', 'people', 'maps', 'arcade']) {
  test(`our painter draws the ${kind} as Chromium draws their SVG`, async () => {
    const all = await page.evaluate((asked) => window.lab.differences(...asked), [kind, TOLERANCE])
    expect(all.length).toBeGreaterThan(5)
    expect(all.filter(({ share }) => share > MOST_DIFFERENT)).toEqual([])
  })
}

/** What the game's painter makes of `svg`, so many pixels wide. */
async function painted(svg, width) {
  const pixels = await page.evaluate((asked) => window.lab.paint(...asked), [svg, width])
  return new Picture(Buffer.from(pixels, 'base64'), width)
}

test.describe('portraits', () => {
  const SIZE = 64
  const SILHOUETTE = { form: 'silhouette' }
  const portraits = (roster, look = {}, size = SIZE) =>
    Promise.all(roster.map((monster) => painted(portraitSvg(monster, look), size)))
  const namesWhere = (roster, passes) =>
    roster.filter((_, at) => passes(at)).map(({ name }) => name)

  for (const [kind, roster] of Object.entries({
    'built-in': BUILT_IN_ROSTER,
    retyped: BUILT_IN_ROSTER.map((monster, at) => ({
      ...monster,
      type: MONSTER_TYPES[at % MONSTER_TYPES.length],
    })),
    invented: inventedRoster(152),
    designed: fc
      .sample(anyDesign, { numRuns: 152, seed: 1 })
      .map((look) => ({ name: JSON.stringify(look), type: 'Normal', strength: 1, look })),
  })) {
    test(`of ${kind} monsters fill the frame without touching its edge, on or just above the ground`, async () => {
      const pictures = await portraits(roster)
      const misplaced = namesWhere(roster, (at) => {
        const [left, top, right, bottom] = pictures[at].extent.map((side) => (side * 256) / SIZE)
        const isInside = Math.min(left, top, 256 - right) > 0
        const isLarge = Math.max(right - left, bottom - top) / 256 > 0.65
        return !(isInside && isLarge && bottom >= 228 && bottom <= 244)
      })
      expect(misplaced).toEqual([])
    })

    test(`of ${kind} monsters are in one piece`, async () => {
      const pictures = await portraits(roster, SILHOUETTE, 128)
      expect(namesWhere(roster, (at) => pictures[at].pieces !== 1)).toEqual([])
    })
  }

  test('have silhouettes that cover what they cover, and differ from all others by a tenth', async () => {
    const coverages = async (look) =>
      (await portraits(BUILT_IN_ROSTER, look)).map((picture) => picture.covered())
    const [plain, shapes] = [await coverages({}), await coverages(SILHOUETTE)]
    const fits = (at) => difference(plain[at], shapes[at]) < 0.01
    const hasTwin = (at) =>
      shapes.some((shape, other) => other !== at && difference(shape, shapes[at]) < 0.1)
    expect(namesWhere(BUILT_IN_ROSTER, (at) => !fits(at))).toEqual([])
    expect(namesWhere(BUILT_IN_ROSTER, hasTwin)).toEqual([])
  })

  test('change the face, and only the face, with the mood', async () => {
    const roster = BUILT_IN_ROSTER.filter((_, at) => at % 10 === 0)
    const plain = await portraits(roster)
    for (const mood of MOODS.slice(1)) {
      const changes = (await portraits(roster, { mood })).map((picture, at) =>
        plain[at].changeTo(picture),
      )
      expect(
        namesWhere(roster, (at) => !(changes[at] > 0.005 && changes[at] < 0.2)),
        mood,
      ).toEqual([])
    }
  })

  test('are recoloured by a third or more when they gleam', async () => {
    const plain = await portraits(BUILT_IN_ROSTER)
    const gleaming = await portraits(BUILT_IN_ROSTER, { form: 'gleaming' })
    const shines = (at) => plain[at].changeTo(gleaming[at]) >= 1 / 3
    expect(namesWhere(BUILT_IN_ROSTER, (at) => !shines(at))).toEqual([])
  })

  test('are drawn for any monster', () =>
    fc.assert(
      fc.asyncProperty(anyMonster, anyLook, async (monster, look) => {
        expect((await painted(portraitSvg(monster, look), 32)).covered().size).toBeGreaterThan(100)
      }),
    ))
})

test('backdrops fill their frames by day and by night, and are darker at night', async () => {
  for (const scene of SCENES) {
    const day = await painted(await backdropSvg(scene, 'day'), 320)
    const night = await painted(await backdropSvg(scene, 'night'), 320)
    expect.soft([day.height, night.height], scene).toEqual([200, 200])
    expect.soft([day.opaqueShare, night.opaqueShare], scene).toEqual([1, 1])
    expect.soft(night.brightness, scene).toBeLessThan(day.brightness * 0.9)
    expect.soft(night.brightness, scene).toBeGreaterThan(0.25)
  }
})

test.describe('props', () => {
  function edgesMeantToBeTouched(name) {
    if (name.startsWith('keeper')) return ['bottom']
    return name.startsWith('counter') ? ['bottom', 'left'] : []
  }

  test('are drawn inside their frames', async () => {
    for (const { name, draw } of PROPS) {
      const { brightness, touchedEdges } = await painted(draw(), 400)
      expect.soft(brightness, name).toBeGreaterThan(0.01)
      expect.soft(touchedEdges, name).toEqual(edgesMeantToBeTouched(name))
    }
  })

  test('of the map are drawn, and keep within their boxes', async () => {
    for (const [id, { art, box }] of Object.entries(MAP_PROPS)) {
      const svg = await drawing(id, box, () => art('day')).svg()
      const { opaqueShare, touchedEdges } = await painted(svg, Math.round(box[2] - box[0]))
      expect.soft(opaqueShare, id).toBeGreaterThan(0.05)
      expect.soft(touchedEdges, id).toEqual([])
    }
  })

  test('leave the middle of the counter clear for the keeper and the capsules', async () => {
    const counter = await painted(counterSvg('day'), 160)
    expect(new Set(counter.alphaIn(20, 0, 76, 65))).toEqual(new Set([0]))
    expect(new Set(counter.alphaIn(20, 68, 76, 100))).toEqual(new Set([255]))
  })

  test('have no gap in the heart of the tall grass for a monster to show through', async () => {
    for (const habitat of HABITATS) {
      const cover = await painted(tallGrassSvg('day', habitat), 80)
      expect.soft(Math.min(...cover.alphaIn(25, 18, 55, 35)), habitat).toBeGreaterThan(240)
    }
  })
})

test.describe('people', () => {
  const pictureOf = (who, expression, framing) =>
    painted(characterSvg(who, expression, framing), 128)
  const edgesOf = async (svg) => (await painted(await svg, 128)).touchedEdges
  const wearing = (change, outfit = 'explorer') => ({
    look: { ...DEFAULT_LOOK, ...change },
    outfit,
  })

  test('of the cast are never clipped, in a portrait or on the map', async () => {
    for (const who of PEOPLE) {
      for (const expression of EXPRESSIONS) {
        const name = `${who}, ${expression}`
        expect.soft(await edgesOf(characterSvg(who, expression, 'full')), name).toEqual([])
        expect.soft(await edgesOf(characterSvg(who, expression, 'bust')), name).toEqual(['bottom'])
      }
      expect.soft(await edgesOf(personDrawing(who, 'glad').svg()), who).toEqual([])
    }
  })

  test('from the kit are never clipped, with any hair in any outfit', async () => {
    for (const [index, hair] of LOOK_KIT.hair.entries()) {
      const dressed = [
        wearing({ hair, hat: 'off' }),
        wearing({ hair }, OUTFITS[index % OUTFITS.length]),
      ]
      for (const who of dressed) {
        const walking = DIRECTIONS.map((way) => strideDrawings(who, way).walking[1].svg())
        for (const svg of [trainerSvg('wave', who.look, who.outfit), ...walking])
          expect.soft(await edgesOf(svg), `${hair}, ${who.outfit}`).toEqual([])
      }
    }
  })

  test('have silhouettes that differ from all others by a tenth', async () => {
    const pictures = await Promise.all(PEOPLE.map((who) => pictureOf(who, 'calm', 'full')))
    const shapes = pictures.map((picture) => picture.covered())
    const hasTwin = (_, at) =>
      shapes.some((shape, other) => other !== at && difference(shape, shapes[at]) < 0.1)
    expect(PEOPLE.filter(hasTwin)).toEqual([])
  })

  test('look different in each expression, and with each option of the kit', async () => {
    const sets = [
      ...PEOPLE.map((who) => EXPRESSIONS.map((expression) => [who, expression, 'face'])),
      ...FEATURES.map((feature) =>
        LOOK_KIT[feature].map((option) => [
          wearing({ hat: 'off', [feature]: option }),
          'calm',
          'face',
        ]),
      ),
    ]
    for (const set of sets) {
      const pictures = await Promise.all(set.map((asked) => pictureOf(...asked)))
      const distinct = new Set(pictures.map(({ pixels }) => pixels.toString('base64')))
      expect.soft(distinct.size, JSON.stringify(set[1])).toBe(set.length)
    }
  })
})

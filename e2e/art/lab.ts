// Bundled and run in a blank window, where the spec reaches it as `lab`.
import { PEOPLE } from '@game/adventure/story/people'
import { characterSvg } from '@renderer/art/people/portrait'
import { cabinetSvg } from '@renderer/screens/arcade/art/cabinet'
import { landscape } from '@renderer/screens/arcade/frogger/art/landscape'
import { LIVERY as frogger } from '@renderer/screens/arcade/frogger/art/livery'
import { LIVERY as matchMania } from '@renderer/screens/arcade/match-mania/art'
import { gardenSvg } from '@renderer/screens/arcade/snakepong/art/garden'
import { LIVERY as snakepong } from '@renderer/screens/arcade/snakepong/art/livery'
import { DESIGNS } from '@renderer/art/creatures/designs'
import { FORMS } from '@renderer/art/creatures/portrait'
import { rasterise } from '@renderer/art/rasterise'
import * as gallery from '@renderer/art/scenery/testing/gallery'
import { drawing } from '@renderer/screens/adventure/map/art/drawing'
import { groundSvg } from '@renderer/screens/adventure/map/art/ground'
import { monsterDrawing } from '@renderer/screens/adventure/map/art/monsters'
import { MOTES, SMOKE, wavelet } from '@renderer/screens/adventure/map/art/motes'
import { PROPS } from '@renderer/screens/adventure/map/art/props'
import * as tokens from '@renderer/screens/adventure/map/art/tokens'
import { chartOf } from '@renderer/screens/adventure/map/charts/chart'
import { PLANS } from '@renderer/screens/adventure/map/charts/plans'

const LONGEST_SIDE = 400

const byDayAndNight = (name, draw) =>
  ['day', 'night'].map((daylight) => ({ name: `${name} ${daylight}`, draw: () => draw(daylight) }))

/** The drawings among some values, however deep. */
const drawingsIn = (value) =>
  value.svg
    ? [{ name: value.key, draw: value.svg }]
    : Object.values(typeof value === 'object' ? value : {}).flatMap(drawingsIn)

const PICTURES = {
  backdrops: gallery.BACKDROPS,
  props: gallery.PROPS,
  monsters: Object.entries(DESIGNS)
    .flatMap(([type, designs]) => Object.keys(designs).map((name) => ({ name, type, strength: 1 })))
    .flatMap((monster, place) => drawingsIn(monsterDrawing(monster, FORMS[place % 3], 256))),
  maps: [
    ...Object.keys(PLANS).flatMap((id) =>
      byDayAndNight(id, (daylight) => groundSvg(chartOf(id), daylight)),
    ),
    ...Object.entries(PROPS).flatMap(([id, { box, art }]) =>
      byDayAndNight(id, (daylight) => drawing(id, box, () => art(daylight)).svg()),
    ),
    ...drawingsIn([tokens, MOTES, SMOKE, wavelet('#ffffff'), tokens.aura('Fire')]),
  ],
  people: PEOPLE.map((name) => ({ name, draw: () => characterSvg(name, 'sly', 'full') })),
  arcade: [
    ...Object.entries({ frogger, matchMania, snakepong }).flatMap(([name, livery]) =>
      byDayAndNight(name, (daylight) => cabinetSvg(livery, daylight)),
    ),
    ...byDayAndNight('road and river', landscape),
    ...byDayAndNight('garden', gardenSvg),
  ],
}

const sizeOf = (svg) => /viewBox="\S+ \S+ (\S+) ([^"]+)"/.exec(svg).slice(1).map(Number)

/** Over grey, so that a wrong opacity shows in dark and light colours alike. */
function pixelsOf(picture, width, height) {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  pen.fillStyle = 'grey'
  pen.fillRect(0, 0, width, height)
  pen.drawImage(picture, 0, 0, width, height)
  return pen.getImageData(0, 0, width, height).data
}

async function chromiumsPicture(svg, width, height) {
  const sized = svg.replace(
    '<svg',
    `<svg width="${width}" height="${height}" preserveAspectRatio="none"`,
  )
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(sized)}`,
  })
  await image.decode()
  return image
}

/** The share of colour values in which our picture and Chromium's differ by more than `tolerance` of 255. */
async function differenceOf(svg, tolerance) {
  const box = sizeOf(svg)
  const [width, height] = box.map((side) => Math.ceil((side * LONGEST_SIDE) / Math.max(...box)))
  const [ours, theirs] = await Promise.all(
    [rasterise, chromiumsPicture].map(async (draw) =>
      pixelsOf(await draw(svg, width, height), width, height),
    ),
  )
  return ours.filter((value, at) => Math.abs(value - theirs[at]) > tolerance).length / ours.length
}

export async function differences(kind, tolerance) {
  const all = []
  for (const { name, draw } of PICTURES[kind]) {
    all.push({ name, share: await differenceOf(await draw(), tolerance) })
  }
  return all
}

/** The painter's pixels in base64, as if over black, but with their opacity. */
export async function paint(svg, width) {
  const [across, down] = sizeOf(svg)
  const picture = await rasterise(svg, width, Math.round((width * down) / across))
  const pen = new OffscreenCanvas(width, picture.height).getContext('2d', {
    willReadFrequently: true,
  })
  pen.drawImage(picture, 0, 0)
  const { data } = pen.getImageData(0, 0, width, picture.height)
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] *= data[at | 3] / 255
  return new Uint8Array(data.buffer).toBase64()
}

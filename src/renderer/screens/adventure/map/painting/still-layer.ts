import { rasterise } from '@renderer/art/rasterise'
import type { Daylight } from '@renderer/art/scenery/kit/colour'
import { drawing } from '../art/drawing'
import { groundSvg } from '../art/ground'
import { PROPS, type PropId } from '../art/props'
import { ORIGIN, plus } from '../geometry'
import type { Chart } from '../charts/chart'
import { penFor, spriteOf, stamp, type Pen, type Sprite } from './sprites'

/** All of a map that stands still, as one picture. */
export interface StillLayer {
  readonly picture: ImageBitmap
  /** Each prop's solid part, for cutting it out of whoever walks behind. */
  readonly masks: ReadonlyMap<PropId, Sprite>
}

/** Multiplies a sprite's opacity by itself until only what was solid is left: no shadow, no halo. */
function intoMask({ bitmap, origin }: Sprite): Sprite {
  const pen = penFor(bitmap.width, bitmap.height)
  pen.drawImage(bitmap, 0, 0)
  pen.globalCompositeOperation = 'destination-in'
  for (let round = 0; round < 2; round++) pen.drawImage(pen.canvas, 0, 0)
  bitmap.close()
  return { bitmap: pen.canvas.transferToImageBitmap(), origin }
}

function shineLights(pen: Pen, { fixtures }: Chart, scale: number): void {
  for (const { prop, at } of fixtures) {
    const { light } = PROPS[prop]
    if (!light) continue
    const radius = light.radius * scale
    const pool = pen.createRadialGradient(0, 0, 0, 0, 0, radius)
    pool.addColorStop(0, light.colour)
    pool.addColorStop(0.45, `${light.colour}70`)
    pool.addColorStop(1, `${light.colour}00`)
    pen.setTransform(1, 0, 0, 0.75, at[0] * scale, at[1] * scale)
    pen.fillStyle = pool
    for (const [blend, strength] of [
      ['overlay', 0.85],
      ['source-over', 0.14],
    ] as const) {
      pen.globalCompositeOperation = blend
      pen.globalAlpha = strength
      pen.fillRect(-radius, -radius, 2 * radius, 2 * radius)
    }
  }
}

export async function paintStillLayer(
  chart: Chart,
  daylight: Daylight,
  scale: number,
): Promise<StillLayer> {
  const [width, height] = plus(ORIGIN, chart.plan.size, scale)
  const kinds = [...new Set(chart.fixtures.map(({ prop }) => prop))]
  const drawProp = async (id: PropId) => {
    const { box, art } = PROPS[id]
    return [
      id,
      await spriteOf(
        drawing(id, box, () => chart.plan.biome.light(daylight, art(daylight))),
        scale,
      ),
    ] as const
  }
  const [ground, props] = await Promise.all([
    rasterise(groundSvg(chart, daylight), width, height),
    Promise.all(kinds.map(drawProp)),
  ])
  const sprites = new Map(props)
  const pen = penFor(width, height, { alpha: false })
  pen.drawImage(ground, 0, 0)
  for (const { prop, at, size, mirrored } of chart.fixtures) {
    const sprite = sprites.get(prop)
    if (sprite) stamp(pen, sprite, plus(ORIGIN, at, scale), { size, mirrored })
  }
  if (daylight === 'night' || chart.plan.biome.edge === 'walls') shineLights(pen, chart, scale)
  const picture = pen.canvas.transferToImageBitmap()
  ground.close()
  return { picture, masks: new Map(props.map(([id, sprite]) => [id, intoMask(sprite)])) }
}

export function closeStillLayer({ picture, masks }: StillLayer): void {
  picture.close()
  masks.forEach(({ bitmap }) => bitmap.close())
}

import type { Vector } from '@game/arcade/snakepong/geometry'
import type { Side } from '@game/arcade/snakepong/state'
import { place } from '@renderer/art/scenery/kit/svg'
import { daisyHead } from '@renderer/art/scenery/parts/flowers'
import { Baker, type Sprite } from '../baker'
import type { PainterOptions } from '../painter'
import { floodlit } from './art/court'
import { gardenSvg } from './art/garden'
import * as players from './art/players'
import { ANIMALS, spectator, SPECTATOR_WAIST } from './art/spectators'
import { bang, bud, chevron, goldStar, halo } from './art/tokens'
import { ART_SCALE, FIELD, TEAM_COLOURS } from './layout'

interface Pose {
  /** Radians clockwise. */
  readonly turn?: number
  readonly size?: number
  /** Scales the height alone, on top of `size`. */
  readonly stretch?: number
}

export function stamp(
  context: CanvasRenderingContext2D,
  { bitmap, width, height }: Sprite,
  at: Vector,
  { turn = 0, size = 1, stretch = 1 }: Pose = {},
): void {
  if (size <= 0) return
  context.save()
  context.translate(at.x, at.y)
  context.rotate(turn)
  context.scale(size, size * stretch)
  context.drawImage(bitmap, -width / 2, -height / 2, width, height)
  context.restore()
}

/** Turned and stretched sprites stay crisp when they are cached a little larger than drawn. */
const OVERSAMPLING = 1.5

export type Sprites = Awaited<ReturnType<typeof loadSprites>>

export async function loadSprites(
  { daylight, pixelsPerUnit }: PainterOptions,
  baker = new Baker(ART_SCALE),
) {
  const load = (art: string, width: number, height = width): Promise<Sprite> =>
    baker.sprite({ art, width, height }, pixelsPerUnit * OVERSAMPLING)

  const inEachMood = async (draw: (mood: players.Mood) => string, size: number) => ({
    keen: await load(draw('keen'), size),
    glad: await load(draw('glad'), size),
    glum: await load(draw('glum'), size),
    dizzy: await load(draw('dizzy'), size),
  })

  async function team(side: Side) {
    const colour = TEAM_COLOURS[side]
    const fans = ANIMALS.map(async (animal) => {
      const pose = (cheering: boolean): Promise<Sprite> =>
        load(
          place(0, SPECTATOR_WAIST, floodlit(daylight, spectator(animal, colour, cheering))),
          152,
          132,
        )
      return { watching: await pose(false), cheering: await pose(true) }
    })
    return {
      fans: await Promise.all(fans),
      bud: await load(floodlit(daylight, bud(colour)), 68),
      flower: await load(daisyHead(colour), 68),
    }
  }

  const [width, height] = [FIELD.width * pixelsPerUnit, FIELD.height * pixelsPerUnit]
  return {
    garden: await baker.bitmap(gardenSvg(daylight), width, height),
    teams: { player: await team('player'), paddle: await team('paddle') },
    snakeHead: await load(players.snakeHead(), 88),
    snakeEye: await inEachMood((mood) => players.eye(mood, TEAM_COLOURS.player), 36),
    tongue: await load(players.tongue(), 64, 24),
    diamond: await load(players.diamond(), 32),
    hedgehog: await inEachMood(players.hedgehog, 160),
    boot: await load(players.boot(), 40),
    plank: await load(players.plank(), 76, 216),
    ballPanels: await load(players.ballPanels(), 56),
    ballShine: await load(players.ballShine(), 56),
    star: await load(goldStar(), 52),
    bang: await load(bang(), 108),
    halo: await load(halo(), 260),
    chevron: await load(chevron(), 48),
  }
}

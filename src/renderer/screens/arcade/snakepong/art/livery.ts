import { fill, line, rod, stitches } from '@renderer/art/scenery/kit/brush'
import { PAINT } from '@renderer/art/scenery/kit/colour'
import { oval, slab } from '@renderer/art/scenery/kit/shapes'
import { each, layers, place } from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'
import { checks, POSTER, type Livery } from '../../art/cabinet'
import { TEAM_COLOURS } from '../layout'
import {
  ballPanels,
  ballShine,
  diamond,
  eye,
  hedgehog,
  plank,
  SNAKE_EYE_SPREAD,
  snakeHead,
  tongue,
} from './players'
import { goldStar } from './tokens'

const SNAKE_BODY =
  'M190 82H226Q250 82 250 108V122Q250 146 226 146H190Q168 146 168 168Q168 190 190 190H246'
const DIAMONDS = [
  [232, 84, 20],
  [250, 116, 90],
  [222, 146, 0],
  [186, 147, 0],
  [175, 183, 45],
  [212, 190, 0],
] as const

const ball = (): string => ballPanels() + ballShine()

/** Faces right, with its tongue out. */
function head(): string {
  const pupil = fill(oval(0, 4, 7), INK) + fill(oval(-2, 1, 2.4), PAINT.white)
  return layers(
    place(34, 0, tongue()),
    snakeHead(),
    each([-1, 1], (side) =>
      place(0, side * SNAKE_EYE_SPREAD, eye('keen', TEAM_COLOURS.player) + pupil, { turn: -90 }),
    ),
  )
}

function poster(): string {
  return layers(
    checks(POSTER, 28, PAINT.grass, '#7fc850'),
    fill(slab(0, 0, 72, POSTER.height, 0), PAINT.earth),
    line(`M176 0V220${oval(176, 110, 44)}`, 3, PAINT.white, 0.6),
    stitches('M84 140L126 52', 5, PAINT.white),
    place(32, 146, hedgehog('glad'), { scale: 0.52 }),
    place(72, 146, plank(), { scale: 0.5 }),
    rod(SNAKE_BODY, 26, TEAM_COLOURS.player, 3.5),
    each(DIAMONDS, ([x, y, turn]) => place(x, y, diamond(), { scale: 0.6, turn })),
    place(186, 80, head(), { scale: 0.8, turn: 205 }),
    place(160, 26, goldStar(), { scale: 0.5, turn: 15 }),
    place(124, 46, ball(), { scale: 0.9 }),
  )
}

export const LIVERY: Livery = {
  colour: TEAM_COLOURS.player,
  trim: TEAM_COLOURS.paddle,
  poster,
  mascot: () =>
    place(-20, -26, hedgehog('glad'), { scale: 0.66 }) + place(50, -22, ball(), { scale: 0.8 }),
}

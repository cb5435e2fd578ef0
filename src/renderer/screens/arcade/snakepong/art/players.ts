import { fill, inked, line, rod, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { leafShape, oval, slab, star } from '@renderer/art/scenery/kit/shapes'
import { clipped, each, layers, place } from '@renderer/art/scenery/kit/svg'
import { TEAM_COLOURS } from '../layout'

export type Mood = 'keen' | 'glad' | 'glum' | 'dizzy'

/** Where the pupils are drawn live. The snake's eyes are either side of its middle line. */
export const SNAKE_EYE_SPREAD = 17
export const HEDGEHOG_EYE = { x: 17, y: -13 } as const

/** An eye on the origin, upright. A keen one is left blank for its pupil. */
export function eye(mood: Mood, lid: string): string {
  const ball = oval(0, 0, 14)
  const looks: Record<Mood, string> = {
    keen: '',
    glad: line('M-7 3q7-12 14 0', 4),
    glum: line('M0 5h0.1', 12) + inked('M-16-16H16V0H-16Z', lid, 3),
    dizzy: line('M-5-5l10 10m0-10l-10 10', 4),
  }
  return clipped(ball, fill(ball, PAINT.white), looks[mood]) + line(ball, 3.5)
}

/** Seen from above, facing right. */
export function snakeHead(): string {
  const skin = TEAM_COLOURS.player
  const skull = 'M-27 0C-27-36 2-35 18-27C48-20 48 20 18 27C2 35-27 36-27 0Z'
  return layers(
    fill(skull, shade(skin)),
    place(-1, 0, fill(skull, skin), { scale: 0.86 }),
    fill(oval(17, 0, 12, 17), tint(skin)),
    inked('M23-17Q45 0 23 17Q29 0 23-17Z', '#c2416b', 3),
    fill('M26-10l6 4l-5 2ZM26 10l6-4l-5-2Z', PAINT.white),
    fill('M-26 0l7-6l9 6l-9 6Z', PAINT.yellow),
    line('M18-4h1M18 4h1', 2.6),
    line(skull, 4.5),
  )
}

export const tongue = (): string => rod('M0 0H18l9-6m-9 6l9 6', 3.5, PAINT.red, 2)

export const diamond = (): string =>
  inked('M-13 0L0-11L13 0L0 11Z', PAINT.yellow, 3, PAINT.yellow) +
  fill('M-6 0L0-5L6 0L0 5Z', PAINT.orange)

const FUR = '#ffe0b0'
const SPINES = '#a56c4a'

/** Leaning to the right with both paws out, and its nose 62 from the origin. */
export function hedgehog(mood: Mood): string {
  const prickles = each([-44, -30, -16], (x, index) =>
    line(
      `M${x} ${-18 - index * 6}l-8-6M${x - 4} ${4 - index * 3}l-10-1M${x + 2} ${24 - index * 2}l-9 4`,
      3.5,
      tint(SPINES, 1.8),
    ),
  )
  const face = 'M-12-14C-6-44 30-42 38-16Q46-8 56-8C56 12 36 16 30 20C30 48-20 52-16 14Z'
  const mouth =
    mood === 'glad'
      ? inked('M22 4Q30 8 40 6Q36 17 29 16T22 4Z', PAINT.red, 2.5)
      : line(mood === 'keen' ? 'M25 4q5 6 13 4' : 'M26 10q6-6 13-2', 3)
  const { x, y } = HEDGEHOG_EYE
  return layers(
    rod('M20 18L68 16', 10, shade(FUR, 0.7), 3.5),
    solid(star(-14, -4, 56, 15, 0.78), SPINES, { outline: 4.5, depth: 9, detail: prickles }),
    solid(face, FUR, { outline: 4, depth: 6, detail: fill(oval(9, 5, 8, 5), PAINT.pink, 0.8) }),
    rod('M-15-22Q6-40 30-31', 7, TEAM_COLOURS.paddle, 3),
    inked(oval(-12, -10, 8), FUR, 3.5) + fill(oval(-11, -10, 3.5), PAINT.pink),
    place(x, y, eye(mood, FUR), { scale: 0.78 }),
    line('M55-7h0.1', 14) + line('M53-9h0.1', 4, PAINT.white),
    mouth,
    rod('M8 26Q30 36 68 31', 10, FUR, 3.5),
  )
}

export const boot = (): string =>
  solid('M-10-8H4Q16-4 15 6H-11Z', TEAM_COLOURS.paddle, { outline: 3.5, depth: 4 })

/** Upright and 200 long, with its striped face to the right. */
export function plank(): string {
  const stripes = each([-88, 68], (y) => slab(-20, y, 40, 20, 0))
  const detail = layers(
    line('M-4-56q4 22-1 44M4-14q-4 26 1 42M-4 26v28', 2.5, shade(TEAM_COLOURS.paddle, 1.2)),
    inked(stripes, PAINT.white, 3),
    line('M-20-78h40M-20 78h40', 5, PAINT.red),
  )
  return layers(
    place(-12, -52, inked(leafShape(26, 11), PAINT.lime, 3), { turn: -52 }),
    solid(slab(-16, -102, 32, 204, 14), TEAM_COLOURS.paddle, { outline: 4.5, depth: 7, detail }),
  )
}

const BALL = oval(0, 0, 23)

/** The part of the ball that spins. */
export function ballPanels(): string {
  const panel = (colour: string, index: number): string =>
    place(0, 0, fill('M0 0Q-4-16-20-24L20-30Q16-8 0 0Z', colour), { turn: index * 120 })
  return clipped(
    BALL,
    fill(BALL, PAINT.white),
    each(['#f2504f', '#ffc93d', '#3f9df0'], panel),
    fill(oval(0, 0, 5), PAINT.white),
  )
}

/** The light on the ball, which stays where it is. */
export const ballShine = (): string =>
  layers(
    clipped(BALL, line(oval(-5, -6, 29), 12, '#4b3a8c', 0.28)),
    line('M-15-7q3-7 10-9', 4, PAINT.white, 0.9),
    line(BALL, 4.5),
  )

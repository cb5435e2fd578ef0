import { fill, inked, line, rod, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade } from '@renderer/art/scenery/kit/colour'
import { oval } from '@renderer/art/scenery/kit/shapes'
import { layers, mirroredPair, place } from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'

interface Animal {
  readonly fur: string
  /** Behind the head. */
  readonly ears: string
  /** On the head, under the eyes. */
  readonly markings: string
  /** Beaks have no mouth drawn under them. */
  readonly beak?: boolean
}

/** Every animal's right eye is here, so that the pupils can be drawn live. */
export const SPECTATOR_EYE = { x: 12, y: -60 } as const
/** How far below the middle of its sprite an animal stands. */
export const SPECTATOR_WAIST = 58

const form = (path: string, colour: string, detail = ''): string =>
  solid(path, colour, { outline: 4, depth: 6, detail })
const pair = (art: string): string => mirroredPair(0, art)
const muzzle = (nose: string): string =>
  fill(oval(0, -43, 15, 11), PAINT.white) + inked(oval(0, -50, 3.6, 2.6), nose, 2)

function furry(fur: string, ear: string, inner: string, markings: string): Animal {
  return { fur, ears: pair(form(ear, fur, fill(inner, PAINT.pink))), markings }
}

export const ANIMALS: readonly Animal[] = [
  furry('#fdf1e0', 'M4-76C-4-128 34-132 22-72Z', 'M10-78C6-116 24-118 17-76Z', muzzle(PAINT.pink)),
  {
    fur: '#8f86b3',
    ears: form(
      'M-22-72C-20-102 20-102 22-72Z',
      PAINT.red,
      fill(oval(-8, -86, 4) + oval(9, -89, 3), PAINT.cream),
    ),
    markings: fill(oval(0, -42, 16, 11), '#ffd9df') + inked(oval(0, -49, 6, 4.4), PAINT.pink, 2),
  },
  furry(
    '#f58b4c',
    'M6-78Q18-100 31-101Q35-80 28-64Z',
    'M15-78L27-92L26-72Z',
    pair(fill('M0-46Q14-56 34-52V-24H0Z', PAINT.white)) + fill(oval(0, -49, 4.4, 3.2), INK),
  ),
  {
    fur: '#ffdc5e',
    ears: form('M-9-78Q-16-98-4-90Q2-104 6-89Q20-96 9-78Z', '#ffdc5e'),
    markings: '',
    beak: true,
  },
  furry('#c3c0d8', oval(26, -80, 17), oval(26, -80, 10), muzzle(PAINT.pink)),
  {
    fur: '#b9855c',
    ears: pair(form('M8-80Q22-84 30-96Q36-78 27-64Z', '#b9855c')),
    markings: pair(fill(oval(12, -58, 15, 16), PAINT.cream)),
    beak: true,
  },
  furry(
    '#eeeaf2',
    oval(23, -78, 9),
    oval(23, -78, 4),
    pair(fill('M6-88H22Q28-60 22-46Q8-44 5-56Z', '#6a6488')) + fill(oval(0, -48, 5, 3.6), INK),
  ),
]

function face({ beak }: Animal, cheering: boolean): string {
  const { x, y } = SPECTATOR_EYE
  const eye = cheering
    ? fill(oval(x, y, 8), PAINT.white, 0.5) + line(`M${x - 6} ${y + 2}q6-9 12 0`, 3.5)
    : inked(oval(x, y, 7.5, 8.5), PAINT.white, 2.2)
  const mouth = cheering
    ? inked('M-8-44H8Q7-32 0-32T-8-44Z', PAINT.red, 2.5)
    : line('M-6-42q6 5 12 0', 2.5)
  const bill = inked(`M-7-50Q0-56 7-50L0 ${cheering ? -35 : -41}Z`, PAINT.orange, 2.5)
  return pair(eye + fill(oval(22, -47, 5, 3.5), PAINT.pink, 0.75)) + (beak ? bill : mouth)
}

/** From the waist up, standing on the origin, in its team's scarf. */
export function spectator(animal: Animal, team: string, cheering: boolean): string {
  const { fur, ears, markings } = animal
  const pennant = line('M41-50L45-108', 4) + inked('M45-108Q60-104 72-92Q58-86 44-85Z', team, 3)
  return layers(
    cheering ? pennant + pair(rod('M18-20Q38-26 41-52', 11, fur)) : '',
    form('M-27 0C-28-46 28-46 27 0Z', fur, fill(oval(0, 0, 15, 20), PAINT.cream)),
    ears,
    form('M10-26l12-2l5 21l-13 2Z', shade(team, 0.5)),
    form('M-25-36H25Q29-18 0-17T-25-36Z', team),
    form(oval(0, -56, 31, 26), fur, markings),
    face(animal, cheering),
    cheering ? '' : pair(place(22, -3, inked(oval(0, 0, 9, 7), fur, 3.5))),
  )
}

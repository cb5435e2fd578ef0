import { fill, inked, line, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { oval } from '@renderer/art/scenery/kit/shapes'
import { each, mirroredPair, place } from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'
import { lerp } from '@renderer/ui/motion/easing'
import { drawing, type Drawing } from './drawing'

const SKIN = '#7fdb48'
const QUEASY = '#a9e3e8'

type Eyes = 'open' | 'shut' | 'dizzy'

function eye(eyes: Eyes, skin: string, gaze: number): string {
  const bulge = inked(oval(0, 0, 13.5), skin, 4)
  if (eyes === 'shut') return bulge + line('M-7-1q7 7 14 0', 3.5)
  const white = fill(oval(0, 0, 10.5), PAINT.white)
  if (eyes === 'dizzy') return bulge + white + line('M-5-5l10 10m0-10l-10 10', 3.5)
  return (
    bulge + white + fill(oval(-1, gaze, 6.4), INK) + fill(oval(-3, gaze - 2.5, 2.3), PAINT.white)
  )
}

/** Strokes that share one outline, each with its own width. */
function limb(skin: string, ...bones: (readonly [path: string, width: number])[]): string {
  return (
    each(bones, ([path, width]) => line(path, width + 7.5)) +
    each(bones, ([path, width]) => line(path, width, skin))
  )
}

/** Three toes that fan out from (x, y), the middle one `degrees` clockwise from straight up. */
function toes(x: number, y: number, degrees: number, length: number): string {
  return each([-42, 0, 42], (spread) => {
    const angle = ((degrees + spread) * Math.PI) / 180
    return `M${x} ${y}l${Math.sin(angle) * length} ${-Math.cos(angle) * length}`
  })
}

/** Seen from above, facing up. `stretch` is 0 in a crouch and 1 in mid-leap. */
function fromAbove(stretch: number, eyes: Eyes, skin = SKIN): string {
  const between = (crouched: number, leaping: number): number => lerp(crouched, leaping, stretch)
  const knee = `${between(33, 25)} ${between(7, 36)}`
  const [heelX, heelY] = [between(25, 18), between(30, 55)]
  const [handX, handY] = [between(31, 34), between(-14, -32)]
  const legs = limb(
    shade(skin, 0.55),
    [`M12 20L${knee}`, 13],
    [`M${knee}L${heelX} ${heelY}`, 8],
    [toes(heelX, heelY, between(125, 170), 12), 5],
    [`M16 -2L${handX} ${handY}`, 7],
    [toes(handX, handY, between(45, 20), 9), 4.5],
  )
  const markings =
    line('M0-12V26', 6, tint(skin, 1.7)) +
    mirroredPair(0, fill(oval(11, 3, 4.5, 5.5) + oval(9, 17, 3), shade(skin, 1.4))) +
    mirroredPair(0, fill(oval(21, -11, 5.5, 4.5), PAINT.pink) + fill(oval(3, -35, 1.3), INK))
  const body = 'M0-40C20-40 29-26 27-11C26 4 23 32 0 34C-23 32-26 4-27-11C-29-26-20-40 0-40Z'
  return (
    mirroredPair(0, legs) +
    solid(body, skin, { outline: 4.5, depth: 6, detail: markings }) +
    mirroredPair(0, place(16, -26, eye(eyes, skin, -2.5)))
  )
}

const boxed = (art: string): Drawing => drawing(110, 150, art)

/** From a crouch to a full stretch. */
export const LEAPING_FROG = [0, 0.35, 0.7, 1].map((stretch) => boxed(fromAbove(stretch, 'open')))
export const DOZING_FROG = boxed(fromAbove(0, 'shut'))
export const DIZZY_FROG = boxed(fromAbove(0.45, 'dizzy'))
export const QUEASY_FROG = boxed(fromAbove(0.2, 'dizzy', QUEASY))

/** Seen from the front, at home on its pad. */
function seated(eyes: Eyes, isCheering: boolean): Drawing {
  const dark = shade(SKIN, 0.55)
  const haunch = limb(dark, ['M22 24L34 10', 16], [toes(30, 31, 100, 13), 5])
  const arm = isCheering
    ? limb(SKIN, ['M24 6L42-12', 7], [toes(42, -12, 30, 9), 4.5])
    : limb(SKIN, ['M17 14L13 31', 7], [toes(13, 31, 175, 7), 4.5])
  const mouth = isCheering
    ? inked('M-13-13H13Q11 3 0 3T-13-13Z', PAINT.red, 3.5)
    : line('M-14-12Q0 1 14-12', 3.5)
  const detail =
    fill(oval(0, 22, 18, 17), PAINT.cream) +
    mirroredPair(0, fill(oval(23, -10, 6, 4.5), PAINT.pink))
  const body =
    'M0-34C24-34 36-22 34-9Q32 0 26 5C30 26 18 35 0 35S-30 26-26 5Q-32 0-34-9C-36-22-24-34 0-34Z'
  return drawing(
    120,
    110,
    mirroredPair(0, haunch),
    solid(body, SKIN, { outline: 4.5, depth: 6, detail }),
    mirroredPair(0, arm + place(17, -32, eye(eyes, SKIN, 0.5))),
    mouth,
  )
}

export const SEATED_FROG = seated('open', false)
export const BLINKING_FROG = seated('shut', false)
export const CHEERING_FROG = seated('open', true)

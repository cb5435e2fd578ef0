import { inked, line, solid } from '../../scenery/kit/brush'
import { shade } from '../../scenery/kit/colour'
import { oval } from '../../scenery/kit/shapes'
import { layers, place, type Point } from '../../scenery/kit/svg'

export interface Sleeve {
  readonly colour: string
  readonly width: number
  /** The colour of the skin or the glove. */
  readonly hand: string
  readonly cuff?: string
}

type Hand = 'fist' | 'open'

export interface Reach {
  readonly elbow: Point
  readonly wrist: Point
  readonly hand: Hand
}

/** Each points up from its wrist, with the thumb on the left. */
const HANDS: Record<Hand, (skin: string) => string> = {
  fist: (skin) => inked(oval(0, -9, 13, 12.5), skin, 4.4) + line('M-3-20v6M4-20v6', 2.4),
  open: (skin) =>
    inked(
      'M-9 2Q-25-8-22-15Q-18-18-12-12Q-17-32-9-31Q-5-38 1-33Q8-36 10-29Q17-29 16-18Q15-2 8 3Z',
      skin,
      4.4,
    ) + line('M-5-30l1 9M3-31v10M10-27l-1 7', 2.4),
}

/** A sleeve or a trouser leg, lit from the upper left. */
function tube(path: string, width: number, colour: string): string {
  return (
    line(path, width, shade(colour)) +
    place(-width * 0.09, -width * 0.09, line(path, width * 0.72, colour))
  )
}

export const limb = (path: string, width: number, colour: string): string =>
  line(path, width + 9) + tube(path, width, colour)

/** An arm in two layers, with the body between them, so that no line crosses the shoulder. */
export function arm(shoulder: Point, { elbow, wrist, hand }: Reach, sleeve: Sleeve) {
  const { colour, width, cuff } = sleeve
  const armpit = [(shoulder[0] + elbow[0]) / 2, (shoulder[1] + elbow[1]) / 2].join(' ')
  const bend = `${armpit}Q${elbow.join(' ')} ${wrist.join(' ')}`
  const whole = `M${shoulder.join(' ')}L${bend}`
  const turn = (Math.atan2(wrist[0] - elbow[0], elbow[1] - wrist[1]) * 180) / Math.PI
  const end = layers(
    place(0, -width * 0.3, HANDS[hand](sleeve.hand), { scale: 0.62 + width / 62 }),
    cuff ? limb(`M${-width * 0.4} ${-width * 0.15}h${width * 0.8}`, 9, cuff) : '',
  )
  return {
    behind: line(whole, width + 9),
    inFront: layers(
      line(`M${bend}`, width + 9),
      tube(whole, width, colour),
      place(...wrist, end, { turn, mirrored: wrist[0] < 0 }),
    ),
  }
}

/** A shoe that points right, with the ankle above its origin and its sole on it. */
export function shoe(colour: string, height = 22, detail = ''): string {
  return solid(`M-14 ${-height}H14V-20Q32-18 32-4Q32 0 28 0H-14Z`, colour, { depth: 5, detail })
}

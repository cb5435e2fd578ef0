import { COURT } from '@game/arcade/snakepong/court'
import { add } from '@game/arcade/snakepong/geometry'
import type { Side } from '@game/arcade/snakepong/state'
import { arch, span } from '@renderer/ui/motion/easing'
import { ANIMALS, SPECTATOR_EYE, SPECTATOR_WAIST } from './art/spectators'
import { ART_SCALE } from './layout'
import { stamp } from './sprites'
import { since, watchBall, type DrawingContext } from './drawing-context'

const FANS_A_SIDE = 9
const RAIL_TOP = -0.55

const SEATS = (['paddle', 'player'] as const).flatMap((side: Side, half) =>
  Array.from({ length: FANS_A_SIDE }, (_, index) => ({
    side,
    index,
    x:
      COURT.width / 2 + (half ? 1 : -1) * (1.6 + index * 1.8 + 0.22 * Math.sin(index * 2.4 + half)),
    animal: (index * (half + 2) + half * 4) % ANIMALS.length,
    size: 0.98 + 0.09 * Math.sin(index * 4.1 + half * 2),
  })),
)

/** Each half of the crowd backs its own end: it follows the ball, bobs at a hit and cheers a point. */
export function drawCrowd(drawing: DrawingContext): void {
  const { context, sprites, instant, seconds, liveliness } = drawing
  const lastHit: Record<Side, number> = {
    player: since(
      drawing,
      (event) => event.type === 'bounce' && ['head', 'body'].includes(event.off),
    ),
    paddle: since(drawing, (event) => event.type === 'bounce' && event.off === 'paddle'),
  }
  for (const { side, index, x, animal, size } of SEATS) {
    const fan = sprites.teams[side].fans[animal]
    if (!fan) continue
    const cheering = instant.point?.to === side
    const bounce = cheering
      ? 0.3 * Math.abs(Math.sin(seconds * 7 + index * 1.3))
      : 0.16 * arch(span(lastHit[side] - index * 0.035, 0, 0.35))
    // They stretch up from the rail rather than leave it, since only their top halves are drawn.
    const stretch = 1 + liveliness * (bounce * 0.6 + 0.015 * Math.sin(seconds * 2.2 + x))
    const height = (size * stretch) / ART_SCALE
    const at = { x, y: RAIL_TOP - SPECTATOR_WAIST * height }
    stamp(context, cheering ? fan.cheering : fan.watching, at, { size, stretch })
    if (cheering) continue
    for (const across of [-SPECTATOR_EYE.x, SPECTATOR_EYE.x]) {
      const eye = { x: (across * size) / ART_SCALE, y: SPECTATOR_EYE.y * height }
      watchBall(drawing, add({ x, y: RAIL_TOP }, eye), 0.092 * size)
    }
  }
}

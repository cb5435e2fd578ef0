import { fill, inked, line } from '@renderer/art/scenery/kit/brush'
import { mix, shade, tint } from '@renderer/art/scenery/kit/colour'
import { clipped, cycle, each, layers } from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'
import { legsOf, partWay, plus, shifted } from '../../geometry'
import type { Chart } from '../../charts/chart'
import { CRAG_HEIGHT, type Outline } from '../../charts/land'
import { pathOf } from './path-of'

const WALL_HEIGHT = 130
const DROP_HEIGHT = 120

/** The rock face that hangs `height` below an outline, as pillars of differing tone. */
function face(top: Outline, height: number, rock: string): string {
  const legs = legsOf(top).sort(([a], [b]) => a[1] - b[1])
  const pillars = legs.map(([from, to]) => [
    from,
    to,
    plus(to, [0, height]),
    plus(from, [0, height]),
    from,
  ])
  const tones = [
    rock,
    shade(rock, 0.45),
    tint(rock, 0.35),
    shade(rock, 0.8),
    shade(rock, 0.2),
  ] as const
  const ledges = legs.map(([from, to], index) =>
    shifted(
      [from, plus(partWay(from, to, 0.6), [0, 9])],
      [0, height * (0.25 + ((index * 7) % 5) * 0.11)],
    ),
  )
  const foot = pillars.map((pillar) => pillar.slice(2, 4))
  return layers(
    line(pathOf(...pillars), 7),
    each(pillars, (pillar, index) =>
      inked(pathOf(pillar), cycle(tones, index), 1.5, shade(rock, 1.3)),
    ),
    line(pathOf(...ledges), 2.2, shade(rock, 1.3)),
    line(pathOf(...foot.map((edge) => shifted(edge, [0, -9]))), 16, shade(rock, 1.2), 0.4),
  )
}

/** A flat top on a face, with a rim that catches the light. */
function plateau(top: Outline, height: number, rock: string, colour: string): string {
  const outline = pathOf(top)
  return layers(
    face(top, height, rock),
    line(pathOf(shifted(top, [0, 7])), 12, shade(colour, 0.9)),
    inked(outline, colour, 12, tint(colour, 0.8)),
  )
}

/** The clearing with its `markings`, and whatever ends it. */
export function floor({ plan, land }: Chart, markings: string): string {
  const { ground, rock, edge, beyond } = plan.biome
  const outline = pathOf(land.clearing)
  const marked = clipped(outline, markings)
  switch (edge) {
    case 'woods':
      return layers(
        line(outline, 150, mix(ground, beyond, 0.5)),
        inked(outline, ground, 50, ground),
        marked,
      )
    case 'drop':
      return line(outline, 19) + plateau(land.clearing, DROP_HEIGHT, rock, ground) + marked
    case 'walls': {
      const rim = shifted(land.clearing, [0, -WALL_HEIGHT])
      return layers(
        line(pathOf(rim) + outline, 60, tint(beyond, 0.6)),
        face(rim, WALL_HEIGHT, rock),
        fill(outline, ground),
        clipped(outline, markings, line(outline, 90, INK, 0.12), line(outline, 40, INK, 0.14)),
        line(outline, 4),
      )
    }
  }
}

export function crags({ plan, land }: Chart): string {
  const { rock, ground } = plan.biome
  return each(land.crags, (top) =>
    layers(
      fill(pathOf(shifted(top, [14, CRAG_HEIGHT + 14])), INK, 0.16),
      line(pathOf(top), 19),
      plateau(top, CRAG_HEIGHT, rock, tint(ground, 0.5)),
    ),
  )
}

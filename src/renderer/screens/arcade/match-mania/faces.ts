import { openDice, seedRandom, shuffled } from '@game/lib/random'
import { MONSTER_TYPES } from '@game/roster/monster'
import { designFor } from '@renderer/art/creatures/casting'
import { DESIGNS } from '@renderer/art/creatures/designs'
import type { Likeness } from '@renderer/art/gallery'
import { formatHex } from 'culori'

export interface Face {
  readonly monster: Likeness
  readonly colour: string
}

/** A huge roster is sampled rather than shuffled whole. */
const MOST_CONSIDERED = 300

const STAND_INS: readonly Likeness[] = MONSTER_TYPES.flatMap((type) =>
  Object.keys(DESIGNS[type]).map((name) => ({ name, type, strength: 1 })),
)

/**
 * A face for each symbol. No two share a name or a body plan, so none is told by colour alone.
 * A player's own picture is a shape of its own. Built-in monsters stand in when the roster runs
 * out of shapes.
 */
export function dealFaces(roster: readonly Likeness[], count: number, seed: number): Face[] {
  // Another stream than the rules use, or the faces would follow the layout.
  const dice = openDice(seedRandom(~seed))
  const sample =
    roster.length > MOST_CONSIDERED
      ? Array.from(
          { length: MOST_CONSIDERED },
          () => roster[dice.integer(0, roster.length - 1)] ?? [],
        ).flat()
      : shuffled(roster, dice)

  const byShape = new Map<string, Likeness>()
  for (const monster of [...sample, ...shuffled(STAND_INS, dice)]) {
    if (byShape.size === count) break
    const shape = monster.picture ?? designFor(monster).plan
    const isNameTaken = [...byShape.values()].some(({ name }) => name === monster.name)
    if (!byShape.has(shape) && !isNameTaken) byShape.set(shape, monster)
  }

  const firstHue = 360 * dice.fraction()
  return [...byShape.values()].map((monster, index) => ({
    monster,
    colour: formatHex({
      mode: 'oklch',
      l: index % 2 ? 0.8 : 0.88,
      c: 0.12,
      h: firstHue + (360 * index) / count,
    }),
  }))
}

import type { Odds } from '@game/throw/throw'
import { formatChance } from '@shared/translator'

/** The two chances that every choice shows. */
export const chancesOf = ({ caught, fled, rolls }: Odds) => ({
  caught: formatChance(caught / rolls),
  fled: formatChance(fled / rolls),
})

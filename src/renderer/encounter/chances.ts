import type { Odds } from '@game/encounter/throw'
import { formatChance } from '../i18n'

/** The two chances that every choice shows. */
export const chancesOf = ({ caught, fled, rolls }: Odds) => ({
  caught: formatChance(caught / rolls),
  fled: formatChance(fled / rolls),
})

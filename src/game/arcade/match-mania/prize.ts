import type { Prize } from '../rules'

/** For a game without a wrong move. */
const MOST_COINS = { easy: 5, medium: 20, hard: 50 } as const

export const matchManiaPrize: Prize = ({ figures: { accuracy = 0 } }, difficulty) =>
  Math.floor((MOST_COINS[difficulty] * accuracy) / 100)

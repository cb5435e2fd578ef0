import type { Prize } from '../rules'

/** For a game without a wrong move. */
const MOST_COINS = { easy: 6, medium: 24, hard: 60 } as const

export const matchManiaPrize: Prize = ({ figures: { accuracy = 0 } }, difficulty) =>
  Math.floor((MOST_COINS[difficulty] * accuracy) / 100)

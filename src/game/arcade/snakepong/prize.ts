import type { Prize } from '../rules'

const COINS_A_POINT = { easy: 6, medium: 9, hard: 12 } as const
const POINTS_FOR_A_WIN = 2

export const snakepongPrize: Prize = ({ ending, figures: { playerPoints = 0 } }, difficulty) =>
  (playerPoints + (ending === 'won' ? POINTS_FOR_A_WIN : 0)) * COINS_A_POINT[difficulty]

import type { Prize } from '../rules'

const COINS_A_POINT = { easy: 8, medium: 12, hard: 16 } as const
const POINTS_FOR_A_WIN = 2

export const snakepongPrize: Prize = ({ ending, figures: { playerPoints = 0 } }, difficulty) =>
  (playerPoints + (ending === 'won' ? POINTS_FOR_A_WIN : 0)) * COINS_A_POINT[difficulty]

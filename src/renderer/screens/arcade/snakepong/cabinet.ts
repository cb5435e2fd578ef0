import { t } from '@shared/translator'
import type { Cabinet } from '../cabinet'
import { LIVERY } from './art/livery'
import SnakepongBoard from './SnakepongBoard.vue'
import SnakepongScoreboard from './SnakepongScoreboard.vue'

export const snakepongCabinet: Cabinet = {
  livery: LIVERY,
  controls: [
    { label: 'arcade.snakepong.steer', commands: ['left', 'up', 'down', 'right'] },
    {
      label: 'arcade.snakepong.paddle',
      commands: ['paddleUp', 'paddleDown'],
      isForSecondPlayer: true,
    },
  ],
  Board: SnakepongBoard,
  Scoreboard: SnakepongScoreboard,
  summaryOf: ({ figures }) => t('arcade.snakepong.summary', figures),
  figuresOf: ({ figures }) => [
    { label: t('arcade.snakepong.finalScore'), value: t('arcade.snakepong.points', figures) },
    { label: t('arcade.snakepong.longestRally'), value: String(figures.longestRally) },
  ],
}

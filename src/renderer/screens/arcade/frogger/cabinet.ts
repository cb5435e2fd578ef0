import { formatNumber, t } from '@shared/translator'
import type { Cabinet } from '../cabinet'
import { LIVERY } from './art/livery'
import FroggerBoard from './FroggerBoard.vue'
import FroggerScoreboard from './FroggerScoreboard.vue'

export const froggerCabinet: Cabinet = {
  livery: LIVERY,
  controls: [{ label: 'arcade.frogger.hop', commands: ['left', 'up', 'down', 'right'] }],
  Board: FroggerBoard,
  Scoreboard: FroggerScoreboard,
  summaryOf: ({ score }) => t('arcade.frogger.summary', { score: formatNumber(score) }),
  figuresOf: ({ score, figures: { level, pads } }) => [
    { label: t('arcade.frogger.finalScore'), value: formatNumber(score) },
    { label: t('arcade.frogger.levelReached'), value: String(level) },
    { label: t('arcade.frogger.padsFilled'), value: String(pads) },
  ],
}

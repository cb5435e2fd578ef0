import { t } from '@shared/translator'
import type { Cabinet } from '../cabinet'
import { LIVERY } from './art'
import CheckerBoard from './CheckerBoard.vue'
import { figuresOf, percentText } from './figures'
import MatchBoard from './MatchBoard.vue'
import MatchScoreboard from './MatchScoreboard.vue'

export const matchManiaCabinet: Cabinet = {
  livery: LIVERY,
  controls: [
    { label: 'arcade.match-mania.choose', commands: ['left', 'up', 'down', 'right'] },
    { label: 'arcade.match-mania.turn', commands: ['confirm'] },
  ],
  Backdrop: CheckerBoard,
  Board: MatchBoard,
  Scoreboard: MatchScoreboard,
  summaryOf: ({ figures: { accuracy, moves } }) =>
    t('arcade.match-mania.summary', { accuracy: percentText(accuracy), moves }),
  figuresOf,
}

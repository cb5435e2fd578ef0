import { t } from '@shared/translator'
import type { Figure, Outcome } from '../cabinet'

export const percentText = (percent = 0): string =>
  t('arcade.match-mania.percent', { percent: percent.toFixed(2) })

export const figuresOf = ({ figures }: Outcome): Figure[] => [
  { label: t('arcade.match-mania.accuracy'), value: percentText(figures.accuracy) },
  { label: t('arcade.match-mania.moves'), value: String(figures.moves) },
  { label: t('arcade.match-mania.pairs'), value: t('arcade.match-mania.pairsFound', figures) },
]

import { formatAccuracy, formatNumber, t } from '@shared/translator'
import type { Figure, Outcome } from '../cabinet'

export const percentText = (percent = 0): string => formatAccuracy(percent / 100)

export const figuresOf = ({ figures }: Outcome): Figure[] => [
  { label: t('arcade.match-mania.accuracy'), value: percentText(figures.accuracy) },
  { label: t('arcade.match-mania.moves'), value: formatNumber(figures.moves ?? 0) },
  { label: t('arcade.match-mania.pairs'), value: t('arcade.match-mania.pairsFound', figures) },
]

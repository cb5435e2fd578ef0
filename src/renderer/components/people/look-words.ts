import { FEATURES, type Feature, type Look } from '@game/trainer/look'
import { formatSeries, t } from '@shared/translator'

/** A feature with one of its own options. */
type Choice = { [F in Feature]: `${F}.${Look[F]}` }[Feature]

export const optionName = (feature: Feature, look: Look): string =>
  t(`look.options.${`${feature}.${look[feature]}` as Choice}`)

export const choiceText = (feature: Feature, look: Look): string =>
  t('look.chosen', { feature: t(`look.features.${feature}`), option: optionName(feature, look) })

/** For a player who can't see the picture. */
export const describeLook = (look: Look): string =>
  formatSeries(FEATURES.map((feature) => choiceText(feature, look)))

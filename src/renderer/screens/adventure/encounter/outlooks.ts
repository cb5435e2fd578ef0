import type { ActionOf } from '@game/adventure/state'
import type { AdventureEncounterView, Prospect, ThrowChoice } from '@game/adventure/view'
import type { TussleChoice, TussleView } from '@game/adventure/view'
import { formatRoundChance, t } from '@shared/translator'
import { reasonText } from './reasons'

export type Choice = ActionOf<'throw' | 'run' | 'offer-berry' | 'tussle'>

/** What is written under an option: its one figure, or else a reason. */
export interface Outlook {
  readonly figure?: string
  readonly reason?: string
  readonly detail?: string
  readonly refused?: boolean
  /** It would lose the monster. */
  readonly warns?: boolean
}

const figureOf = (chance: number): string =>
  t('adventure.encounter.chance', { chance: formatRoundChance(chance) })

export const outlookOf = ({ chance, refusal }: Prospect): Outlook =>
  refusal ? { refused: true, reason: reasonText(refusal) } : { figure: figureOf(chance) }

const unarmed = (): string => t('adventure.encounter.spent.unarmed')

export function berryOutlook({ patience }: AdventureEncounterView, choice: ThrowChoice): Outlook {
  const { berry, chance, held } = choice
  if (berry.refusal) return held === 0 ? { refused: true, reason: unarmed() } : outlookOf(berry)
  const calms = t('adventure.encounter.calms')
  // Before a single throw, a berry only keeps the monster here for a later one.
  if (berry.chance === chance) return { reason: t('adventure.encounter.noLikelier'), detail: calms }
  return { ...outlookOf(berry), detail: patience ? t('adventure.encounter.calmsAndKeeps') : calms }
}

export function tussleOutlook(tussle: TussleView, { capsule, held, chance }: ThrowChoice): Outlook {
  if (tussle.refusal) return { refused: true, reason: reasonText(tussle.refusal) }
  if (held === 0) return { reason: unarmed() }
  const best = tussle.bestChances?.[capsule]
  if (best === undefined) return { warns: true, figure: t('tussle.faints') }
  const detail = t('tussle.roundsLeft', { count: tussle.roundsLeft })
  if (best <= chance) return { reason: t('tussle.noLikelier'), detail }
  return { figure: t('tussle.best', { chance: formatRoundChance(best) }), detail }
}

export function moveOutlook(move: TussleChoice, { capsule, held }: ThrowChoice): Outlook {
  if (move.refusal) return {}
  if (move.faints) return { warns: true, figure: t('tussle.faints') }
  return held === 0 ? { reason: unarmed() } : { figure: figureOf(move.chances[capsule] ?? 0) }
}

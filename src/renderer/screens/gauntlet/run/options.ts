import type { Card } from '@game/duel/cards'
import type { Team } from '@game/duel/team'
import type { Effect, OfferView } from '@game/gauntlet/view-types'
import { formatChange, formatSeries, t } from '@shared/translator'
import { actionName, actionTerm, paragraph } from '@renderer/components/duel/terms'
import { twistMeaning, twistName } from '@renderer/components/duel/twist-words'

/** One way of taking an option. `offer` is its place in the phase's offers. */
export interface Variant extends OfferView {
  readonly offer: number
  /** The member that it changes or sends home. */
  readonly member?: Card
}

/** The offers that differ only in which member they fall on. */
export type Option = readonly [Variant, ...Variant[]]

const MEMBER_FIELDS = ['member', 'replaces']

function memberOf(effect: Effect): number | null {
  if (effect.type === 'join') return effect.replaces
  return 'member' in effect ? effect.member : null
}

export function optionsOf(offers: readonly OfferView[], team: Team): Option[] {
  const options = new Map<string, Option>()
  // A small roster can deal the same recruit twice.
  const seen = new Set<string>()
  offers.forEach((view, offer) => {
    if (seen.has(JSON.stringify(view))) return
    seen.add(JSON.stringify(view))
    const key = JSON.stringify([view.deed, view.effects], (field, value: unknown) =>
      MEMBER_FIELDS.includes(field) ? value === null : value,
    )
    const place = view.effects.map(memberOf).find((member) => member !== null)
    const variant = { ...view, offer, member: team[place ?? -1] }
    const others = options.get(key)
    options.set(key, others ? [...others, variant] : [variant])
  })
  return [...options.values()]
}

export const recruitOf = ({ effects }: OfferView): Card | undefined =>
  effects.find((effect) => effect.type === 'join')?.card

export const charmsOf = ({ effects }: OfferView) =>
  effects.flatMap((effect) => (effect.type === 'gain-charm' ? effect.charm : []))

export const lessonOf = ({ effects }: OfferView) =>
  effects.find((effect) => effect.type === 'trick')?.trick

/** What the player does by taking it, as a button says it. */
export function deedText(offer: OfferView): string {
  const [charm] = charmsOf(offer)
  const lesson = lessonOf(offer)
  switch (offer.deed) {
    case 'recruit':
      return t('gauntlet.offers.recruit', { name: recruitOf(offer)?.name })
    case 'charm':
      return t('gauntlet.offers.take', { name: charm && twistName(charm) })
    case 'buy-charm':
      return t('gauntlet.offers.buy', { name: charm && twistName(charm) })
    case 'learn':
      return t('gauntlet.offers.learn', { action: lesson && actionName(lesson) })
    default:
      return t(`gauntlet.deeds.${offer.deed}`)
  }
}

/** An effect, whichever member it falls on. */
function effectText(effect: Effect, followsMember: boolean): string {
  switch (effect.type) {
    case 'lives':
      return t(`gauntlet.effects.${effect.by > 0 ? 'gain' : 'lose'}Lives`, {
        count: Math.abs(effect.by),
      })
    case 'acorns':
      return t(`gauntlet.effects.${effect.by > 0 ? 'gain' : 'lose'}Acorns`, {
        count: Math.abs(effect.by),
      })
    case 'gain-charm':
    case 'lose-charm':
      return t(`gauntlet.effects.${effect.type === 'gain-charm' ? 'gain' : 'lose'}Charm`, {
        name: twistName(effect.charm),
        meaning: twistMeaning(effect.charm),
      })
    case 'join':
      return t(`gauntlet.effects.${effect.replaces === null ? 'join' : 'replaceAny'}`, {
        ...effect.card,
      })
    case 'grow': {
      const changes = (['health', 'power'] as const)
        .filter((figure) => effect[figure] !== 0)
        .map((figure) => t(`gauntlet.effects.${figure}`, { change: formatChange(effect[figure]) }))
      const whom = effect.member === null ? 'All' : followsMember ? 'Same' : 'Any'
      return t(`gauntlet.effects.grow${whom}`, {
        changes: formatSeries(changes),
      })
    }
    case 'trick':
      return t('gauntlet.effects.trickAny', { action: actionName(effect.trick) })
    case 'signature':
      return t('gauntlet.effects.signatureAny', { action: actionName(effect.signature) })
  }
}

/** A sentence for each effect. A charm that the deed names needs only its meaning. */
export function resultLines({ deed, effects }: OfferView): string[] {
  if (effects.length === 0) return [t('gauntlet.effects.nothing')]
  const namesCharm = deed === 'charm' || deed === 'buy-charm'
  return effects.map((effect, place) =>
    namesCharm && effect.type === 'gain-charm'
      ? twistMeaning(effect.charm)
      : effectText(
          effect,
          effects.slice(0, place).some((each) => memberOf(each) !== null),
        ),
  )
}

/** Exactly what becomes of the member on whom a variant falls. */
export function memberResult({ effects }: OfferView, member: Card): string {
  const grown = effects.find((effect) => effect.type === 'grow')
  const after = { power: member.power + (grown?.power ?? 0) }
  const lines = effects.flatMap((effect) => {
    if (effect.type === 'join')
      return t('gauntlet.effects.replace', { name: effect.card.name, leaver: member.name })
    if (effect.type === 'grow')
      return (['health', 'power'] as const)
        .filter((figure) => effect[figure] !== 0)
        .map((figure) =>
          t(`gauntlet.effects.${figure}To`, {
            from: member[figure],
            to: member[figure] + effect[figure],
          }),
        )
    if (effect.type !== 'trick' && effect.type !== 'signature') return []
    const { name, meaning } = actionTerm(
      effect.type === 'trick' ? effect.trick : effect.signature,
      after,
    )
    return t('gauntlet.effects.action', {
      action: name,
      old: actionName(member[effect.type]),
      meaning,
    })
  })
  return paragraph(...lines)
}

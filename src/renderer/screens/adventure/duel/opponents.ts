import type { AdventureView, ChallengeView } from '@game/adventure/view'
import { activeOf } from '@game/duel/position'
import { t } from '@shared/translator'
import type { Likeness } from '@renderer/art/gallery'
import type { Character } from '@renderer/art/people/character'
import type { Lair } from '@renderer/art/props/entrances'
import type { Scene } from '@renderer/art/scenery/backdrop'
import type { Tune } from '@renderer/audio/sound'
import { duelSceneOf } from '../scenery'

/** How the screens present an opponent: as a guardian in its lair, or as a person. */
export interface Billing {
  readonly title: string
  readonly name: string
  /** Under its entrance. */
  readonly line: string
  readonly scene: Scene
  readonly music: Tune
  readonly guardian?: { readonly lair: Lair; readonly monster: Likeness }
  readonly who?: Character
}

function inLair(challenge: ChallengeView, lair: Lair, title: string): Billing {
  const { foe } = challenge
  const { card } = foe.team.find((fighter) => fighter.card.isGiant) ?? activeOf(foe)
  return {
    title,
    name: card.name,
    line: t(`challenge.entrances.${lair}`),
    scene: duelSceneOf(challenge),
    music: lair === 'finale' ? lair : `${lair}-guardian`,
    guardian: { lair, monster: card },
  }
}

export function billingOf(challenge: ChallengeView): Billing {
  const { opponent } = challenge
  switch (opponent.kind) {
    case 'guardian':
      return inLair(challenge, opponent.habitat, t(`habitats.${opponent.habitat}.guardian`))
    case 'finale':
      return inLair(challenge, 'finale', t('challenge.finale'))
  }
}

/** Whether a win leads on to a catch. */
export function isForCatch({ opponent }: ChallengeView, game: AdventureView): boolean {
  if (opponent.kind === 'finale') return game.finale.status !== 'caught'
  if (opponent.kind !== 'guardian') return false
  const { guardian } = game.habitats.find(({ id }) => id === opponent.habitat) ?? {}
  return guardian?.status !== 'caught'
}

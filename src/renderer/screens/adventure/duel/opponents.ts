import { duellistOf } from '@game/adventure/story/duels'
import type { SpeakerId } from '@game/adventure/story/people'
import type { AdventureView, ChallengeView } from '@game/adventure/view'
import { activeOf } from '@game/duel/position'
import { t } from '@shared/translator'
import type { Likeness } from '@renderer/art/gallery'
import type { Character } from '@renderer/art/people/character'
import type { Lair } from '@renderer/art/props/entrances'
import type { Scene } from '@renderer/art/scenery/backdrop'
import type { Tune } from '@renderer/audio/sound'
import { duelSceneOf } from '../scenery'
import { characterOf, nameOf } from '../story/characters'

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

function inPerson(challenge: ChallengeView, person: SpeakerId, line: string): Billing {
  const name = nameOf(person)
  return {
    title: t('story.duelWith', { person: name }),
    name,
    line,
    scene: duelSceneOf(challenge),
    music: 'guardian',
    who: characterOf(person),
  }
}

export function billingOf(challenge: ChallengeView): Billing {
  const { opponent } = challenge
  switch (opponent.kind) {
    case 'guardian':
      return inLair(challenge, opponent.habitat, t(`habitats.${opponent.habitat}.guardian`))
    case 'finale':
      return inLair(challenge, 'finale', t('challenge.finale'))
    case 'warden':
      return inPerson(challenge, duellistOf(opponent), t(`story.entrances.${opponent.habitat}`))
    case 'rival':
    case 'wanderer':
      return inPerson(challenge, duellistOf(opponent), t(`story.entrances.${opponent.kind}`))
  }
}

/** Whether a win leads on to a catch. */
export function isForCatch({ opponent }: ChallengeView, game: AdventureView): boolean {
  if (opponent.kind === 'finale') return game.finale.status !== 'caught'
  if (opponent.kind !== 'guardian') return false
  const { guardian } = game.habitats.find(({ id }) => id === opponent.habitat) ?? {}
  return guardian?.status !== 'caught'
}

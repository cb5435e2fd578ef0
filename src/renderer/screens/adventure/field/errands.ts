import type { Place } from '@game/adventure/ids'
import { useRouter, type LocationQueryRaw } from 'vue-router'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { playAdventure, useAdventure } from '../play'
import { ruleText } from './habitat-words'

const PATHS = {
  shop: '/adventure/shop',
  ranch: '/adventure/ranch',
  index: '/adventure/index',
  board: '/adventure/board',
  expedition: '/adventure/expedition',
  journal: '/adventure/journal',
  arcade: '/arcade',
  gauntlet: '/gauntlet',
}

export type Destination = keyof typeof PATHS

/** Getting about, whether by walking, from a list or from the goal. */
export function useErrands() {
  const router = useRouter()
  const game = useAdventure()

  /** To one of the ways on, this opens it. */
  async function travel(to: Place): Promise<boolean> {
    if (to === game.value.place) return true
    const present = (): void => {
      sound.play('travel')
      useMessages().announce(t('adventure.travel.arrived', { place: t(`adventure.places.${to}`) }))
      const rule = game.value.habitats.find(({ id }) => id === to)?.rule
      if (rule) useMessages().announce(ruleText(rule))
    }
    const habitat = game.value.waysOn.find((id) => id === to)
    const action = habitat
      ? { type: 'open-habitat' as const, habitat }
      : { type: 'travel' as const, to }
    return playAdventure(action, { present })
  }

  /** The trainer stays where they are, so Back returns to the same spot. */
  async function visit(destination: Destination, query?: LocationQueryRaw): Promise<void> {
    await router.push({ path: PATHS[destination], query })
  }

  async function talk(id: string): Promise<void> {
    const person = game.value.story.people.find((each) => each.id === id)
    if (person) await playAdventure({ type: 'talk', person: person.id })
  }

  return { travel, visit, talk }
}

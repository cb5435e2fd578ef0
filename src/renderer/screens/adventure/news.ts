import type { AdventureEvent } from '@game/adventure/events'
import { sound, type Effect } from '@renderer/audio/sound'
import { t, typeName } from '@shared/translator'
import { useMessages, type Message } from '@renderer/app/stores/messages'
import { itemName, nameOf } from './words'

interface News {
  readonly text: string
  readonly tone: Message['tone']
  readonly effect?: Effect
}

const news = (text: string, effect?: Effect): News => ({ text, tone: 'news', effect })
const reward = (text: string, effect: Effect = 'achievement'): News => ({
  text,
  tone: 'reward',
  effect,
})

/** Undefined for the events that their own screen shows. */
function newsOf(event: AdventureEvent): News | undefined {
  const values = { ...event }
  switch (event.type) {
    case 'picked-up':
      return news(
        t(`adventure.news.found.${event.find.kind}`, { count: event.find.amount }),
        'coins',
      )
    case 'arrived':
      return event.gleaming ? reward(t('adventure.news.gleamingNear'), 'gleam') : undefined
    case 'guardian-appeared': {
      const entrance = event.role === 'finale' ? 'finaleOut' : 'guardianOut'
      return reward(t(`habitats.${event.habitat}.news.${entrance}`, values), 'guardian')
    }
    case 'guardian-caught':
      return reward(t('adventure.news.guardianCaught', values))
    case 'habitat-opened':
      return reward(t(`habitats.${event.habitat}.news.opened`))
    case 'lure-set':
      return news(
        t(`habitats.${event.habitat}.news.lureSet`, { type: typeName(event.monsterType) }),
      )
    case 'lure-faded':
      return news(t('adventure.news.lureFaded', { type: typeName(event.monsterType) }))
    case 'supply-unlocked':
      return news(t('adventure.news.unlocked', { item: itemName(event.supply) }), 'notice')
    case 'milestone-reached': {
      const key = event.stars > 0 ? 'milestoneStar' : 'milestone'
      return reward(t(`adventure.news.${key}`, { ...values, count: event.stars }))
    }
    case 'achievement-earned': {
      const name = t(`board.achievements.${event.achievement}.name`)
      return reward(t('adventure.news.achievement', { ...values, name }))
    }
    case 'request-completed':
      return reward(t('adventure.news.request', { coins: event.request.coins }), 'coins')
    case 'released': {
      const [first, second] = event.monsters
      const key = second ? 'releasedMany' : 'releasedOne'
      const who = { name: first && nameOf(first), count: event.monsters.length }
      return news(t(`adventure.news.${key}`, { ...values, ...who }), 'goodbye')
    }
    case 'expedition-finished': {
      const coins = t('adventure.coins', { count: event.coins })
      return reward(t('adventure.news.expedition', { count: event.result.score, coins }))
    }
    case 'evolved':
      return event.isNew ? reward(t('adventure.encounter.newSpecies', values), 'coins') : undefined
    case 'moved':
      return news(t(`adventure.news.${event.home}`, { name: nameOf(event.monster) }))
    case 'leader-changed':
      return news(t('adventure.news.leader', { name: nameOf(event.monster) }))
    default:
      return undefined
  }
}

/** Toasts, which queue and take no focus. One sound speaks for them all. */
export function tellNews(events: readonly AdventureEvent[]): void {
  const all = events.flatMap((event) => newsOf(event) ?? [])
  for (const { text, tone } of all) useMessages().toast(text, tone)
  const effect = all.findLast((each) => each.effect)?.effect
  if (effect) sound.play(effect)
}

import type { AdventureEvent } from '@game/adventure/events'
import { sound, type Effect } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { useMessages, type Message } from '@renderer/app/stores/messages'
import { findName, habitatName, itemName, nameOf } from './words'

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
  const values = { ...event, habitat: 'habitat' in event ? habitatName(event.habitat) : '' }
  switch (event.type) {
    case 'refilled':
      return news(t('adventure.news.refilled', { count: event.amount }), 'buy')
    case 'picked-up':
      return news(t('adventure.news.found', { find: findName(event.find) }), 'coins')
    case 'arrived':
      return event.gleaming ? reward(t('adventure.news.gleamingNear'), 'gleam') : undefined
    case 'guardian-appeared': {
      const entrance = event.role === 'finale' ? 'finaleOut' : 'guardianOut'
      return reward(
        t(`adventure.news.${event.returning ? 'guardianBack' : entrance}`, values),
        'guardian',
      )
    }
    case 'guardian-caught':
      return reward(t('adventure.news.guardianCaught', values))
    case 'habitat-opened':
      return reward(t('adventure.news.opened', values))
    case 'tracks-found':
      return news(t('adventure.news.tracks', values), 'notice')
    case 'lure-set':
      return news(t('adventure.news.lureSet', { ...values, type: event.monsterType }))
    case 'lure-faded':
      return news(t('adventure.news.lureFaded', { type: event.monsterType }))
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
      const points = t('expedition.points', { count: event.result.score })
      const coins = t('adventure.coins', { count: event.coins })
      return reward(t('adventure.news.expedition', { points, coins }))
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

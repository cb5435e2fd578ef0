import type { AdventureEvent } from '@game/adventure/events'
import { sound, type Effect } from '@renderer/audio/sound'
import { formatList, t, typeName } from '@shared/translator'
import { useMessages, type Message } from '@renderer/app/stores/messages'
import { authorOf } from './board/authors'
import { itemName, nameOf } from './words'

interface News {
  readonly text: string
  readonly tone: Message['tone']
  readonly effect?: Effect
  /** It takes the place of earlier news on the same topic. */
  readonly topic?: string
}

const SUMMARY_EFFECTS = {
  research: 'coins',
  canEvolve: 'notice',
  request: 'coins',
  achievement: 'achievement',
  unlocked: 'notice',
} as const

const news = (text: string, effect?: Effect): News => ({ text, tone: 'news', effect })
const reward = (text: string, effect: Effect = 'achievement'): News => ({
  text,
  tone: 'reward',
  effect,
})

type EventOf<Type> = Extract<AdventureEvent, { type: Type }>

const allOf = <Type extends AdventureEvent['type']>(
  events: readonly AdventureEvent[],
  type: Type,
) => events.filter((event): event is EventOf<Type> => event.type === type)

const coinsOf = (prizes: readonly { coins: number }[]): number =>
  prizes.reduce((sum, { coins }) => sum + coins, 0)

/** One action can bring several of each of these, and each kind is told once. */
function summariesOf(events: readonly AdventureEvent[]): News[] {
  const showsGrowth = events.some(({ type }) => type === 'caught' || type === 'duel-ended')
  const growth = showsGrowth ? [] : events
  // Meeting a species is a task too, but a toast would lie over the meeting.
  const research = allOf(growth, 'research-done').filter(({ task }) => task !== 'meet')
  const grown = allOf(growth, 'bond-grew').filter(({ canNowEvolve }) => canNowEvolve)
  const requests = allOf(events, 'request-completed').map(({ request }) => request)
  const achievements = allOf(events, 'achievement-earned')
  const wares = allOf(events, 'supply-unlocked')

  const summary = (key: keyof typeof SUMMARY_EFFECTS, names: string[], coins = 0): News[] => {
    const text = t(`adventure.news.${key}`, {
      names: formatList(names),
      count: names.length,
      coins,
    })
    return names.length > 0 ? [reward(text, SUMMARY_EFFECTS[key])] : []
  }
  return [
    ...summary(
      'research',
      research.map(({ name }) => name),
      coinsOf(research),
    ),
    ...summary(
      'canEvolve',
      grown.map(({ monster }) => nameOf(monster)),
    ),
    ...summary(
      'request',
      requests.map((each) => t(`people.${authorOf(each)}.name`)),
      coinsOf(requests),
    ),
    ...summary(
      'achievement',
      achievements.map(({ achievement }) => t(`board.achievements.${achievement}.name`)),
      coinsOf(achievements),
    ),
    ...summary(
      'unlocked',
      wares.map(({ supply }) => itemName(supply)),
    ),
  ]
}

/** Undefined for the events that their own screen shows, or that `summariesOf` tells. */
function newsOf(event: AdventureEvent, events: readonly AdventureEvent[]): News | undefined {
  const values = { ...event }
  const comesWith = (type: AdventureEvent['type']): boolean => allOf(events, type).length > 0
  switch (event.type) {
    case 'picked-up':
      return news(
        t(`adventure.news.found.${event.find.kind}`, { count: event.find.amount }),
        'coins',
      )
    case 'arrived':
      return event.gleaming && !comesWith('secret-found')
        ? reward(t('adventure.news.gleamingNear'), 'gleam')
        : undefined
    case 'guardian-appeared': {
      const entrance = event.role === 'finale' ? 'finaleOut' : 'guardianOut'
      return reward(t(`habitats.${event.habitat}.news.${entrance}`, values), 'guardian')
    }
    case 'habitat-opened':
      return comesWith('travelled') ? undefined : reward(t(`habitats.${event.habitat}.news.opened`))
    case 'lure-set':
      return news(
        t(`habitats.${event.habitat}.news.lureSet`, { type: typeName(event.monsterType) }),
      )
    case 'lure-faded':
      return news(t('adventure.news.lureFaded', { type: typeName(event.monsterType) }))
    case 'milestone-reached': {
      const key = event.stars > 0 ? 'milestoneStar' : 'milestone'
      return reward(t(`adventure.news.${key}`, { ...values, count: event.stars }))
    }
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
      return {
        ...news(t('adventure.news.leader', { name: nameOf(event.monster) })),
        topic: 'leader',
      }
    default:
      return undefined
  }
}

export const newsIn = (events: readonly AdventureEvent[]): News[] => [
  ...events.flatMap((event) => newsOf(event, events) ?? []),
  ...summariesOf(events),
]

/** Toasts, which queue and take no focus. One sound speaks for them all. */
export function tellNews(events: readonly AdventureEvent[]): void {
  const all = newsIn(events)
  for (const { text, tone, topic } of all) useMessages().toast(text, tone, topic)
  const effect = all.findLast((each) => each.effect)?.effect
  if (effect) sound.play(effect)
}

import { resultOn } from './expedition'
import { lineUpOf, partnerOn, pointsFor, scoreOf } from './line-up'
import type { AdventureGame } from '../../state'
import type { World } from '../../world/world'
import type { ExpeditionView } from '../../view-types'

/** The last one finished, unless that is today's. It may have been set out on before midnight. */
export function viewEarlierExpedition(
  game: AdventureGame,
  world: World,
  today: string,
): ExpeditionView | null {
  const last = game.expeditionResults.at(-1)
  const isEarlier = last && last.date !== today && game.activity.type !== 'expedition'
  return isEarlier ? viewExpedition(game, world, last.date) : null
}

export function viewExpedition(game: AdventureGame, world: World, today: string): ExpeditionView {
  const expedition = game.activity.type === 'expedition' ? game.activity : undefined
  const date = expedition?.date ?? today
  const { stops, bag } = lineUpOf(date, world)
  const result = resultOn(game, date)
  const endings = (expedition ?? result)?.endings ?? []
  const restingStatus = result ? 'done' : 'ready'
  return {
    date,
    status: expedition ? 'under-way' : restingStatus,
    bag: expedition?.bag ?? bag,
    partner: partnerOn(date, world).name,
    stops: stops.map((species, position) => ({
      name: species.name,
      points: pointsFor(species),
      ending: endings[position] ?? null,
    })),
    score: scoreOf(stops, endings),
  }
}

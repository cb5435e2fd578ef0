import { pickUp } from '../../habitats/finds'
import { habitatStateOf } from '../../habitats/habitat-state'
import { finishEnding } from '../../progress/registering'
import { tradeEssence } from '../../ranch/essence'
import { evolve } from '../../ranch/evolving'
import { findOwned, lead, lock, rename, toParty, toRanch } from '../../ranch/housing'
import { release, undoRelease } from '../../ranch/releasing'
import { buy, buyDecoration, buyLure, buyOutfit, restock, wear } from '../../shop/shop'
import type { ActionOf, AdventureAction } from '../../state'
import type { MaybeRefusal, Turn } from '../../turn'
import { meet } from '../encounter/in-habitat'
import { startExpedition } from '../expedition/expedition'
import { refill, travel } from './travel'

/** Between encounters: on a map, in the shop or at the ranch. */
export function playRoaming(turn: Turn, action: AdventureAction): MaybeRefusal {
  switch (action.type) {
    case 'travel':
      return travel(turn, action.to)
    case 'refill':
      return refill(turn)
    case 'restock':
      return restock(turn)
    case 'trade-essence':
      return tradeEssence(turn, action.source)
    case 'wear':
      return wear(turn, action.outfit)
    case 'release':
      return release(turn, action.ids, action.confirmed ?? false)
    case 'undo-release':
      return undoRelease(turn)
    case 'start-expedition':
      return startExpedition(turn, action.date)
    case 'meet':
    case 'pick-up':
      return playInHabitat(turn, action)
    case 'buy':
      return buy(turn, action.supply, action.amount)
    case 'buy-lure':
      return buyLure(turn, action.monsterType)
    case 'buy-decoration':
      return buyDecoration(turn, action.decoration)
    case 'buy-outfit':
      return buyOutfit(turn, action.outfit)
    case 'finish-ending':
      return finishEnding(turn)
    case 'choose-starter':
      return { code: 'starter-already-chosen' }
    case 'end-expedition':
      return { code: 'not-on-expedition' }
    case 'throw':
    case 'offer-berry':
    case 'sneak':
    case 'run':
      return { code: 'not-in-encounter' }
    default:
      return playOnMonster(turn, action)
  }
}

function playInHabitat(turn: Turn, { type, id }: ActionOf<'meet' | 'pick-up'>): MaybeRefusal {
  const here = habitatStateOf(turn.game, turn.game.place)
  if (!here) return { code: 'not-in-habitat' }
  return type === 'meet' ? meet(turn, here, id) : pickUp(turn, here, id)
}

function playOnMonster(
  turn: Turn,
  action: ActionOf<'evolve' | 'nickname' | 'lock' | 'lead' | 'to-ranch' | 'to-party'>,
): MaybeRefusal {
  const monster = findOwned(turn.game, action.id)
  if (!monster) return { code: 'no-such-monster' }
  switch (action.type) {
    case 'evolve':
      return evolve(turn, monster, action.into)
    case 'nickname':
      return rename(turn, monster, action.nickname)
    case 'lock':
      return lock(turn, monster, action.locked)
    case 'lead':
      return lead(turn, monster)
    case 'to-ranch':
      return toRanch(turn, monster)
    case 'to-party':
      return toParty(turn, monster, action.inPlaceOf)
  }
}

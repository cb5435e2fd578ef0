import { ok, refuse } from '../lib/result'
import type { RosterIndex } from '../roster/roster-index'
import { choose, type Choice } from './activities/encounter/choices'
import { habitatVenue, meet } from './activities/encounter/in-habitat'
import { currentEncounter } from './activities/encounter/encounter'
import type { AdventureResult } from './events'
import {
  expeditionVenue,
  finishExpedition,
  startExpedition,
} from './activities/expedition/expedition'
import { fitsWorld } from './fit'
import { tradeEssence } from './ranch/essence'
import { evolve } from './ranch/evolving'
import { findOwned, lead, lock, rename, toParty, toRanch } from './ranch/housing'
import { release } from './ranch/releasing'
import type { ActionOf, AdventureAction, AdventureGame } from './state'
import { settle } from './settle'
import { chooseStarter, newGame } from './start'
import { cappedSum } from './tally'
import { Turn, type MaybeRefusal } from './turn'
import { buy, buyDecoration, buyLure, buyOutfit, restock, wear } from './shop/shop'
import { pickUp } from './habitats/finds'
import { habitatStateOf } from './habitats/habitat-state'
import { refill, travel } from './activities/roaming/travel'
import { worldOf } from './world/world'

/** The game then waits for `choose-starter`. The roster's world is worked out now, and kept. */
export function startAdventure(seed: number, roster: RosterIndex): AdventureGame {
  worldOf(roster)
  return newGame(seed)
}

/** `today` is the player's own date, as YYYY-MM-DD. */
export function playAdventure(
  game: AdventureGame,
  action: AdventureAction,
  roster: RosterIndex,
  today: string,
): AdventureResult {
  const turn = new Turn(game, worldOf(roster), today)
  const refusal = play(turn, action)
  if (refusal) return refuse(refusal)
  settle(turn)
  return ok(turn.finish())
}

/** Whether the roster has every monster, type and habitat that the game names. */
export function fitsAdventureRoster(game: AdventureGame, roster: RosterIndex): boolean {
  return fitsWorld(game, worldOf(roster))
}

/** For a run that has been verified, once. Anything but a positive whole number pays nothing. */
export function payArcadeRun(game: AdventureGame, coins: number): AdventureGame {
  if (!Number.isInteger(coins) || coins <= 0) return game
  return { ...game, coins: cappedSum(game.coins, coins) }
}

function play(turn: Turn, action: AdventureAction): MaybeRefusal {
  const { starter, encounter, expedition } = turn.game
  if (action.type === 'choose-starter') {
    return starter === null ? chooseStarter(turn, action) : { code: 'starter-already-chosen' }
  }
  if (starter === null) return { code: 'starter-needed' }
  switch (action.type) {
    case 'throw':
    case 'offer-berry':
    case 'sneak':
    case 'run':
      return playInEncounter(turn, action)
    case 'end-expedition':
      return expedition ? finishExpedition(turn, expedition) : { code: 'not-on-expedition' }
    default:
      return encounter !== null || expedition ? { code: 'in-encounter' } : playAtLarge(turn, action)
  }
}

function playInEncounter(turn: Turn, choice: Choice): MaybeRefusal {
  const { expedition, encounter: sightingId } = turn.game
  const encounter = currentEncounter(turn.game, turn.world)
  if (encounter && expedition)
    return choose(turn, expeditionVenue(turn, expedition), encounter, choice)
  if (!encounter || sightingId === null) return { code: 'not-in-encounter' }
  return choose(turn, habitatVenue(turn, sightingId), encounter, choice)
}

type AtLarge = Exclude<AdventureAction, Choice | ActionOf<'choose-starter' | 'end-expedition'>>

function playAtLarge(turn: Turn, action: AtLarge): MaybeRefusal {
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
    case 'start-expedition':
      return startExpedition(turn)
    case 'meet':
    case 'pick-up':
      return playInHabitat(turn, action)
    case 'buy':
    case 'buy-lure':
    case 'buy-decoration':
    case 'buy-outfit':
      return turn.game.place === 'village' ? playInShop(turn, action) : { code: 'not-in-village' }
    default:
      return playOnMonster(turn, action)
  }
}

function playInHabitat(turn: Turn, { type, id }: ActionOf<'meet' | 'pick-up'>): MaybeRefusal {
  const ground = habitatStateOf(turn.game, turn.game.place)
  if (!ground) return { code: 'not-in-habitat' }
  return type === 'meet' ? meet(turn, ground, id) : pickUp(turn, ground, id)
}

function playInShop(
  turn: Turn,
  action: ActionOf<'buy' | 'buy-lure' | 'buy-decoration' | 'buy-outfit'>,
): MaybeRefusal {
  switch (action.type) {
    case 'buy':
      return buy(turn, action.supply, action.amount)
    case 'buy-lure':
      return buyLure(turn, action.monsterType)
    case 'buy-decoration':
      return buyDecoration(turn, action.decoration)
    case 'buy-outfit':
      return buyOutfit(turn, action.outfit)
  }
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

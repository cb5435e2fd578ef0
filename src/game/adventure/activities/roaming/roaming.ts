import { pickUp } from '../../habitats/finds'
import { habitatStateOf } from '../../habitats/habitat-state'
import { opponentFor } from '../../habitats/guardians'
import { chooseHabitat } from '../../habitats/opening'
import { searchSecret } from '../../habitats/secrets'
import { finishEnding } from '../../progress/registering'
import { finishTask } from '../../progress/research'
import { evolve } from '../../ranch/evolving'
import { findOwned, lead, lock, rename, toParty, toRanch } from '../../ranch/housing'
import { release, undoRelease } from '../../ranch/releasing'
import {
  buy,
  buyDecoration,
  buyGear,
  buyLure,
  buyOutfit,
  restock,
  teach,
  wear,
} from '../../shop/shop'
import type { ActionOf, GameAction, HabitatState } from '../../state'
import type { MaybeRefusal, Turn } from '../../turn'
import { talk } from '../dialogue/dialogue'
import { offerDuel } from '../duel/challenge'
import { beginEncounter } from '../encounter/in-habitat'
import { startExpedition } from '../expedition/expedition'
import { travel } from './travel'

/** Between encounters: on a map, in the shop or at the ranch. */
export function playRoaming(turn: Turn, action: GameAction): MaybeRefusal {
  switch (action.type) {
    case 'travel':
      return travel(turn, action.to)
    case 'open-habitat':
      return chooseHabitat(turn, action.habitat) ?? travel(turn, action.habitat)
    case 'talk':
      return talk(turn, action.person)
    case 'challenge':
      return offerDuel(turn, action.opponent)
    case 'restock':
      return restock(turn)
    case 'buy-gear':
      return buyGear(turn, action.gear)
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
    case 'search-secret':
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
    case 'tussle':
    case 'run':
      return { code: 'not-in-encounter' }
    case 'field-team':
    case 'duel-move':
    case 'retry-duel':
    case 'practise-duel':
    case 'change-team':
    case 'leave-duel':
      return { code: 'not-in-duel' }
    case 'next-line':
    case 'skip-scene':
      return { code: 'not-in-dialogue' }
    default:
      return playOnMonster(turn, action)
  }
}

function playInHabitat(
  turn: Turn,
  action: ActionOf<'meet' | 'pick-up' | 'search-secret'>,
): MaybeRefusal {
  const here = habitatStateOf(turn.game, turn.game.place)
  if (!here) return { code: 'not-in-habitat' }
  if (action.type === 'search-secret') return searchSecret(turn, here)
  return action.type === 'meet' ? meet(turn, here, action.id) : pickUp(turn, here, action.id)
}

function meet(turn: Turn, here: HabitatState, id: number): MaybeRefusal {
  const sighting = here.sightings.find((each) => each.id === id)
  if (!sighting) return { code: 'no-such-sighting' }
  if (!sighting.guardian || sighting.tame) return beginEncounter(turn, sighting)
  const species = turn.world.named(sighting.name)
  finishTask(turn, species, 'meet')
  return offerDuel(turn, opponentFor(species, turn.world))
}

function playOnMonster(
  turn: Turn,
  action: ActionOf<'evolve' | 'teach' | 'nickname' | 'lock' | 'lead' | 'to-ranch' | 'to-party'>,
): MaybeRefusal {
  const monster = findOwned(turn.game, action.id)
  if (!monster) return { code: 'no-such-monster' }
  switch (action.type) {
    case 'evolve':
      return evolve(turn, monster, action.into)
    case 'teach':
      return teach(turn, monster, action.trick)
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

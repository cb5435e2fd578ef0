import { openDice } from '../../../lib/random'
import { capsuleCount } from '../../bag'
import { choose, type Venue } from '../encounter/choices'
import { EXPEDITIONS_REMEMBERED } from '../../limits'
import type { AdventureAction, AdventureGame, Expedition, ExpeditionResult } from '../../state'
import type { Turn, MaybeRefusal } from '../../turn'
import { UNTOUCHED } from '../../habitats/habitat-state'
import { expeditionEncounter, lineUpOf, scoreOf } from './line-up'

const POINTS_PER_COIN = 10

/** Days are only ever compared for equality, so no setting of the clock locks one out. */
export function resultOn(game: AdventureGame, date: string): ExpeditionResult | undefined {
  return game.expeditionResults.find((result) => result.date === date)
}

export function startExpedition(turn: Turn, date = turn.today): MaybeRefusal {
  if (date !== turn.today) return { code: 'expedition-day-changed' }
  if (resultOn(turn.game, date)) return { code: 'expedition-done' }
  const { bag, random } = lineUpOf(date, turn.world)
  turn.tell({ type: 'expedition-started', date })
  moveOn(turn, { type: 'expedition', date, bag, approach: UNTOUCHED, endings: [], random })
}

export function playExpedition(
  turn: Turn,
  expedition: Expedition,
  action: AdventureAction,
): MaybeRefusal {
  const encounter = expeditionEncounter(expedition, turn.world)
  if (!encounter || action.type === 'end-expedition') return finishExpedition(turn, expedition)
  return choose(turn, expeditionVenue(turn, expedition), encounter, action)
}

/** It has its own bag and generator, and its catches go free: the main game is untouched. */
function expeditionVenue(turn: Turn, begun: Expedition): Venue {
  const dice = openDice(begun.random)
  let expedition = begun
  return {
    dice,
    keep({ bag, approach }) {
      expedition = { ...expedition, bag, approach, random: dice.state() }
      turn.update({ activity: expedition })
    },
    end(_, ending) {
      moveOn(turn, { ...expedition, approach: UNTOUCHED, endings: [...expedition.endings, ending] })
    },
  }
}

export function finishExpedition(turn: Turn, { date, endings }: Expedition): undefined {
  const result = { date, score: scoreOf(lineUpOf(date, turn.world).stops, endings), endings }
  const coins = Math.round(result.score / POINTS_PER_COIN)
  const expeditionResults = [...turn.game.expeditionResults, result].slice(-EXPEDITIONS_REMEMBERED)
  turn.update({ activity: { type: 'roaming' }, expeditionResults })
  turn.earn(coins)
  if (result.score > 0) turn.count('expeditions')
  turn.tell({ type: 'expedition-finished', result, coins })
}

function moveOn(turn: Turn, expedition: Expedition): void {
  const next = expeditionEncounter(expedition, turn.world)
  if (!next || capsuleCount(expedition.bag) === 0) return finishExpedition(turn, expedition)
  turn.update({ activity: expedition })
  const { species, gleaming, role } = next
  turn.tell({ type: 'met', name: species.name, gleaming, role, firstSight: false })
}

import { viewDuel } from '../../duel/duel'
import { legalMoves } from '../../duel/position'
import { PLAYERS } from '../../duel/players'
import { seasoned } from './encounters'
import { residentsOf, world } from './games'

/** Guards whenever it can, and otherwise strikes. */
export const timid = ({ sides }) => (legalMoves(sides[0]).includes('guard') ? 'guard' : 'strike')

/** Plays the duel that is under way to its end, and gives the last move's events. */
export function playOutDuel(table, player = PLAYERS.careful) {
  for (let events = []; ;) {
    const { position, intent, turn, outcome } = viewDuel(table.game.activity.duel)
    if (outcome !== null) return events
    events = table.play('duel-move', { move: player(position, intent.move), turn })
  }
}

export const picksOf = (...picks) => ({ team: picks.map(([name, rank]) => ({ name, rank })) })

/** With the first guardian out, and a party of three that a careful player beats it with. */
export function atFirstGuardian() {
  const others = residentsOf('fields').filter((name) => name !== 'Snorlax')
  const table = seasoned().register(others.slice(0, world.habitats[0].needed))
  table.own('party', ['Machoke', 'Charmeleon', 'Hitmonlee'])
  table.own('ranch', ['Caterpie', 'Weedle', 'Magikarp'])
  table.settle()
  return table
}

export const STRONG = picksOf(['Machoke', 3], ['Charmeleon', 3], ['Hitmonlee', 3])
export const WEAK = picksOf(['Caterpie', 1], ['Weedle', 1], ['Magikarp', 1])

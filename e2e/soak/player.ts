import { playAdventure } from '@game/adventure/play'
import { viewAdventure } from '@game/adventure/view'
import { playClassic } from '@game/classic/classic'
import { localDate } from '../../src/main/trainers/clock'

const classicActions = (game) => [
  { type: 'throw' },
  { type: 'explore' },
  { type: 'buy', amount: 10 - game.capsules },
  { type: 'release', position: 0 },
]

function adventureActions(game, roster, today) {
  if (game.caught.length === 0) {
    const [name] = viewAdventure(game, roster, today).starters
    return [{ type: 'choose-starter', name }]
  }
  const here = game.habitats.find(({ habitat }) => habitat === game.place)
  return [
    ...(here?.sightings ?? []).slice(0, 2).map(({ id }) => ({ type: 'meet', id })),
    ...(here?.finds ?? []).map(({ id }) => ({ type: 'pick-up', id })),
    ...['village', game.habitats[0].habitat].map((to) => ({ type: 'travel', to })),
    ...Array(4).fill({ type: 'throw', capsule: 'catch' }),
    { type: 'tussle', move: 'strike' },
    { type: 'leave-duel' },
    { type: 'next-line' },
    { type: 'run', confirmed: true },
  ]
}

/** An action that the rules accept, the bridge method that takes it, and the game it leads to. */
export function nextMove(game, roster) {
  const today = localDate(Date.now())
  const isClassic = game.rules === 'classic'
  const play = isClassic ? playClassic : playAdventure
  const moves = (isClassic ? classicActions(game) : adventureActions(game, roster, today))
    .map((action) => ({ action, played: play(game, action, roster, today) }))
    .filter(({ played }) => played.ok)
  const { action, played } = moves[Math.floor(Math.random() * moves.length)]
  const after = JSON.parse(JSON.stringify(played.value.state))
  return { method: isClassic ? 'playClassic' : 'playAdventure', action, after }
}

import { viewDuel } from '../../duel/duel'
import { MOVES, TRICKS } from '../../duel/moves'
import { whatIsLeftOf } from '../../duel/picking'
import { PLAYERS } from '../../duel/players'
import { CAPSULES, DECORATIONS, DIFFICULTIES, GEAR, OUTFITS, PLACES, SUPPLIES } from '../ids'

/** Some action of every kind, aimed at things that the view shows. `pick` chooses from a list. */
export function errandsFor(view, pick) {
  const someone = () => pick([...view.party, ...view.ranch])?.id ?? 1
  const option = pick(view.evolutions)
  return [
    { type: 'choose-starter', name: pick(view.starters ?? ['Nobody']) },
    { type: 'travel', to: pick(PLACES) },
    { type: 'travel', to: 'village' },
    { type: 'open-habitat', habitat: pick(view.waysOn) ?? 'summit' },
    { type: 'search-secret' },
    {
      type: 'challenge',
      opponent: { kind: 'guardian', habitat: view.habitats[0].id, rematch: true },
    },
    { type: 'leave-duel' },
    { type: 'set-difficulty', difficulty: pick(DIFFICULTIES) },
    { type: 'dismiss-whats-new' },
    { type: 'talk', person: pick(view.story.people)?.id ?? 'mentor' },
    { type: 'next-line' },
    { type: 'skip-scene' },
    { type: 'pick-up', id: pick(view.finds)?.id ?? 1 },
    { type: 'meet', id: pick(view.sightings)?.id ?? 1 },
    { type: 'offer-berry' },
    { type: 'run', confirmed: pick([true, false]) },
    { type: 'buy', supply: pick(SUPPLIES), amount: pick([-1, 1, 2, 5, 10]) },
    { type: 'restock' },
    { type: 'buy-lure', monsterType: pick(view.shop.lure.monsterTypes) ?? 'None' },
    { type: 'buy-gear', gear: pick(GEAR) },
    { type: 'teach', id: someone(), trick: pick(TRICKS) },
    { type: 'buy-decoration', decoration: pick(DECORATIONS) },
    { type: 'buy-outfit', outfit: pick(OUTFITS) },
    { type: 'wear', outfit: pick([view.outfit, pick(OUTFITS)]) },
    { type: 'release', ids: [someone(), someone()], confirmed: true },
    // Its moment is short, so it is tried more often then.
    ...Array(view.justReleased.length > 0 ? 20 : 1).fill({ type: 'undo-release' }),
    { type: 'evolve', id: option?.id ?? 1, into: option?.into ?? 'Nobody' },
    { type: 'nickname', id: someone(), nickname: pick(['', 'Bud']) },
    { type: 'lock', id: someone(), locked: pick([true, false]) },
    { type: 'lead', id: someone() },
    { type: 'to-ranch', id: someone() },
    { type: 'to-party', id: someone(), inPlaceOf: pick([undefined, someone()]) },
    { type: 'start-expedition' },
    { type: 'end-expedition' },
    { type: 'finish-ending' },
  ]
}

/** Mostly sound moves, so that some duels are won. */
function duelActions({ duel, pool }, pick) {
  if (!duel) {
    const cards = pool.map(({ card }) => card)
    const names = [pick(cards), ...cards].map(({ name }) => name)
    const team = whatIsLeftOf(names, cards).map(({ name, rank }) => ({ name, rank }))
    return Array(20).fill({ type: 'field-team', team })
  }
  const { position, intent, turn, outcome } = viewDuel(duel)
  const ways = ['retry-duel', 'change-team', 'leave-duel'].map((type) => ({ type }))
  if (outcome !== null)
    return [...ways, ...Array(3).fill({ type: 'practise-duel', turn: turn - 1 })]
  const sound = { type: 'duel-move', move: PLAYERS.greedy(position, intent.move), turn }
  return [pick(ways), { type: 'duel-move', move: pick(MOVES), turn }, ...Array(20).fill(sound)]
}

/** The errands, and enough encounters and throws for the game to get somewhere. */
export function actionsFor(view, pick) {
  const errands = errandsFor(view, pick)
  const strays = [
    { type: 'throw', capsule: pick(CAPSULES) },
    { type: 'tussle', move: pick(MOVES) },
  ]
  if (view.challenge) return [pick([...strays, ...errands]), ...duelActions(view.challenge, pick)]
  if (view.story.dialogue) return [pick(errands), { type: 'next-line' }, { type: 'skip-scene' }]
  if (view.encounter) {
    const { capsule } = pick(view.encounter.throws)
    const others = [
      { type: 'offer-berry' },
      { type: 'run' },
      { type: 'tussle', move: 'strike' },
      { type: 'end-expedition' },
      pick(errands),
    ]
    return [...strays, ...others, ...Array(6).fill({ type: 'throw', capsule })]
  }
  const open = view.habitats.filter(({ open }) => open)
  const onwards =
    view.sightings.length === 0
      ? { type: 'travel', to: pick(open)?.id ?? 'village' }
      : { type: 'meet', id: pick(view.sightings).id }
  // The wanderer lingers in the village, to run its errands.
  return [...strays, ...errands, ...Array(view.place === 'village' ? 1 : 8).fill(onwards)]
}

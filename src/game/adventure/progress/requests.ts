import { pickWeighted } from '../../lib/random'
import type { Encounter } from '../activities/encounter/encounter'
import { RARE } from '../activities/encounter/tussle'
import { REQUESTS_ON_BOARD } from '../limits'
import { caughtIn, hasCaught, isAmong } from './census'
import type { AdventureGame, BoardRequest, Wish } from '../state'
import type { Turn } from '../turn'
import {
  habitatStateOf,
  isWild,
  openHabitatsOf,
  UNTOUCHED,
  wildlifeOf,
} from '../habitats/habitat-state'
import type { World } from '../world/world'

/** Requests lean towards the habitats where the trainer still has species to find. */
const UNFINISHED_FAVOUR = 6

/** How many each kind of request asks for, and what each of them pays. */
const TERMS: Record<Wish['kind'], { fewest: number; most: number; coinsEach: number }> = {
  species: { fewest: 1, most: 1, coinsEach: 50 },
  type: { fewest: 3, most: 5, coinsEach: 12 },
  habitat: { fewest: 6, most: 9, coinsEach: 6 },
  rarity: { fewest: 3, most: 5, coinsEach: 12 },
  'first-throw': { fewest: 6, most: 9, coinsEach: 5 },
  'after-tussle': { fewest: 2, most: 4, coinsEach: 15 },
  'after-berry': { fewest: 2, most: 3, coinsEach: 25 },
  research: { fewest: 3, most: 4, coinsEach: 15 },
}

/** A request pays at once: there is nothing to hand in. */
export function advanceRequests(turn: Turn, isGranted: (wish: Wish) => boolean): void {
  const requests = turn.game.requests.flatMap((waiting) => {
    if (!isGranted(waiting.wish)) return waiting
    const request = { ...waiting, progress: waiting.progress + 1 }
    if (request.progress < request.needed) {
      turn.tell({ type: 'request-advanced', request })
      return request
    }
    turn.earn(request.coins)
    turn.count('requests')
    turn.tell({ type: 'request-completed', request })
    return []
  })
  turn.update({ requests })
}

export function postRequests(turn: Turn): void {
  while (turn.game.requests.length < REQUESTS_ON_BOARD) {
    const posted = turn.game.requests.map(({ wish }) => wish.kind)
    const possible = possibleWishes(turn)
    const unposted = possible.filter(({ kind }) => !posted.includes(kind))
    // A tiny roster can have too few kinds of wish to fill the board with different ones.
    const wishes = unposted.length > 0 ? unposted : possible
    const wish = pickWeighted(wishes, () => 1, turn.dice.fraction())
    const { fewest, most, coinsEach } = TERMS[wish.kind]
    const needed = turn.dice.integer(fewest, most)
    const id = turn.newId()
    const request: BoardRequest = { id, wish, needed, progress: 0, coins: needed * coinsEach }
    turn.update({ requests: [...turn.game.requests, request] })
    if (!turn.isFirst) turn.tell({ type: 'request-posted', request })
  }
}

/** A way of catching needs only a roster that allows it. A monster must wander in an open habitat. */
export function canBeGranted(game: AdventureGame, world: World, wish: Wish): boolean {
  if (wish.kind === 'first-throw' || wish.kind === 'after-berry') return true
  if (wish.kind === 'after-tussle') return world.species.some(({ rarity }) => rarity >= RARE)
  if (wish.kind === 'research') return game.research['catch-again'].length < world.species.length
  return openHabitatsOf(game, world).some((habitat) =>
    wildlifeOf(game, world, habitat).some((species) =>
      grants({ species, approach: UNTOUCHED }, wish),
    ),
  )
}

export function grants(
  { species, approach }: Pick<Encounter, 'species' | 'approach'>,
  wish: Wish,
): boolean {
  switch (wish.kind) {
    case 'species':
      return species.name === wish.name
    case 'type':
      return species.type === wish.monsterType
    case 'habitat':
      return species.habitat === wish.habitat
    case 'rarity':
      return species.rarity >= wish.atLeast
    case 'first-throw':
      return approach.breaks === 0
    case 'after-tussle':
      return approach.tussle !== undefined || approach.calm !== undefined
    case 'after-berry':
      return approach.fed
    case 'research':
      return false
  }
}

/** A wish for something particular is modelled on a monster that wanders in an open habitat. */
function possibleWishes({ game, world, dice }: Turn): Wish[] {
  const wishes: Wish[] = [{ kind: 'first-throw' }, { kind: 'after-berry' }]
  const habitat = pickWeighted(
    openHabitatsOf(game, world),
    ({ id, residents }) =>
      1 + UNFINISHED_FAVOUR * (1 - caughtIn(game, world, id) / residents.length),
    dice.fraction(),
  )
  const wildlife = wildlifeOf(game, world, habitat)
  const plentiful = wildlife.filter(({ name, stage }) => stage === 1 || hasCaught(game, name))
  if (plentiful.length === 0) return wishes

  const model = pickWeighted(plentiful, ({ weight }) => weight, dice.fraction())
  wishes.push({ kind: 'type', monsterType: model.type }, { kind: 'habitat', habitat: habitat.id })
  // One that is in view, so that nobody is sent after a needle in a haystack.
  const known = habitatStateOf(game, habitat.id)?.sightings.findLast(
    (sighting) => isWild(sighting) && hasCaught(game, sighting.name),
  )
  if (known) wishes.push({ kind: 'species', name: known.name })
  if (plentiful.some(({ rarity }) => rarity >= RARE)) {
    wishes.push({ kind: 'rarity', atLeast: RARE }, { kind: 'after-tussle' })
  }
  const unstudied = wildlife.filter(({ name }) => !isAmong(game.research['catch-again'], name))
  if (unstudied.length >= TERMS.research.most) wishes.push({ kind: 'research' })
  return wishes
}

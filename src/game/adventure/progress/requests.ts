import { pickWeighted } from '../../lib/random'
import type { Encounter } from '../activities/encounter/encounter'
import { REQUESTS_ON_BOARD } from '../limits'
import { caughtIn, hasCaught } from './census'
import type { AdventureGame, BoardRequest, Wish } from '../state'
import type { Turn } from '../turn'
import { reachableHabitats, UNTOUCHED, wanderersOf } from '../habitats/habitat-state'
import type { Species, World } from '../world/world'

const RARE = 3
/** Requests lean towards the habitats where the trainer still has species to find. */
const UNFINISHED_FAVOUR = 6

/** How many catches each kind of request asks for, and what each of them pays. */
const TERMS: Record<Wish['kind'], { fewest: number; most: number; coinsEach: number }> = {
  species: { fewest: 1, most: 2, coinsEach: 40 },
  type: { fewest: 4, most: 7, coinsEach: 10 },
  habitat: { fewest: 8, most: 12, coinsEach: 5 },
  rarity: { fewest: 3, most: 5, coinsEach: 15 },
  'first-throw': { fewest: 8, most: 12, coinsEach: 4 },
  'after-sneak': { fewest: 3, most: 5, coinsEach: 12 },
  'after-berry': { fewest: 2, most: 3, coinsEach: 30 },
}

/** Only catches advance a request, and it pays at once: there is nothing to hand in. */
export function advanceRequests(turn: Turn, encounter: Encounter): void {
  const requests = turn.game.requests.flatMap((waiting) => {
    if (!grants(encounter, waiting.wish)) return waiting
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
    const wishes = possibleWishes(turn).filter(({ kind }) => !posted.includes(kind))
    const wish = pickWeighted(wishes, () => 1, turn.dice.fraction())
    const { fewest, most, coinsEach } = TERMS[wish.kind]
    const needed = turn.dice.integer(fewest, most)
    const id = turn.newId()
    const request: BoardRequest = { id, wish, needed, progress: 0, coins: needed * coinsEach }
    turn.update({ requests: [...turn.game.requests, request] })
    if (!turn.isFirst) turn.tell({ type: 'request-posted', request })
  }
}

/** A way of catching is always possible. Any other wish needs a wanderer in an open habitat. */
export function canBeGranted(game: AdventureGame, world: World, wish: Wish): boolean {
  if (wish.kind === 'first-throw' || wish.kind === 'after-sneak' || wish.kind === 'after-berry') {
    return true
  }
  return reachableHabitats(game, world).some((habitat) =>
    wanderersOf(game, world, habitat).some((species) =>
      grants({ species, approach: UNTOUCHED }, wish),
    ),
  )
}

function grants(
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
    case 'after-sneak':
      return approach.sneaks > 0
    case 'after-berry':
      return approach.fed
  }
}

/** A wish for something particular is modelled on a monster that wanders in an open habitat. */
function possibleWishes({ game, world, dice }: Turn): Wish[] {
  const wishes: Wish[] = [{ kind: 'first-throw' }, { kind: 'after-sneak' }, { kind: 'after-berry' }]
  const habitat = pickWeighted(
    reachableHabitats(game, world),
    ({ id, residents }) =>
      1 + UNFINISHED_FAVOUR * (1 - caughtIn(game, world, id) / residents.length),
    dice.fraction(),
  )
  const wanderers = wanderersOf(game, world, habitat)
  const plentiful = wanderers.filter(({ name, stage }) => stage === 1 || hasCaught(game, name))
  if (plentiful.length === 0) return wishes

  const model = pickWeighted(plentiful, ({ weight }) => weight, dice.fraction())
  wishes.push({ kind: 'type', monsterType: model.type }, { kind: 'habitat', habitat: habitat.id })
  if (hasCaught(game, model.name) && isCommon(model, plentiful)) {
    wishes.push({ kind: 'species', name: model.name })
  }
  if (plentiful.some(({ rarity }) => rarity >= RARE)) wishes.push({ kind: 'rarity', atLeast: RARE })
  return wishes
}

/** At least one arrival in 25, so that nobody is sent after a needle in a haystack. */
function isCommon(species: Species, neighbours: readonly Species[]): boolean {
  return 25 * species.weight >= neighbours.reduce((sum, { weight }) => sum + weight, 0)
}

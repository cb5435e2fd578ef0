import type { ReleaseOffer } from '../events'
import { HOMES } from '../ids'
import { hasCaught } from '../progress/census'
import type { AdventureGame, OwnedMonster } from '../state'
import type { Turn, MaybeRefusal } from '../turn'
import { LURE } from '../habitats/lures'
import type { Species, World } from '../world/world'
import { addEssence, essenceHeld, essenceSourceOf } from './essence'
import { evolutionCost } from './evolving'

const GLEAMING_WORTH = 10

export function releaseCoins({ name, gleaming }: OwnedMonster, world: World): number {
  return (2 + 2 * world.named(name).rarity) * (gleaming ? GLEAMING_WORTH : 1)
}

export function releaseOffer(
  game: AdventureGame,
  world: World,
  monster: OwnedMonster,
): ReleaseOffer {
  const species = world.named(monster.name)
  const source = essenceSourceOf(species)
  return {
    coins: releaseCoins(monster, world),
    source,
    essence: essenceHeld(game, source),
    next: nextUse(game, world, species),
  }
}

/** All of them or none. The last monster may go too: the game needs no party. */
export function release(turn: Turn, ids: readonly number[], confirmed: boolean): MaybeRefusal {
  const { game, world } = turn
  const chosen = new Set(ids)
  const leavers = HOMES.flatMap((home) =>
    game[home].flatMap((monster, position) =>
      chosen.has(monster.id) ? { monster, home, position } : [],
    ),
  )
  const monsters = leavers.map(({ monster }) => monster)
  if (monsters.length === 0 || monsters.length < chosen.size) return { code: 'no-such-monster' }
  if (monsters.some(({ locked }) => locked)) return { code: 'monster-locked' }
  if (!confirmed && monsters.some(({ gleaming }) => gleaming)) return { code: 'confirm-gleaming' }

  const stays = ({ id }: OwnedMonster): boolean => !chosen.has(id)
  const coins = monsters.reduce((sum, monster) => sum + releaseCoins(monster, world), 0)
  const { essence, achievements, counters } = game
  turn.update({
    party: game.party.filter(stays),
    ranch: game.ranch.filter(stays),
    lastRelease: { leavers, before: { coins: game.coins, essence, achievements, counters } },
  })
  for (const [species, amount] of headCounts(monsters, world)) {
    addEssence(turn, essenceSourceOf(species), amount)
  }
  turn.earn(coins)
  turn.count('releases', monsters.length)
  turn.tell({ type: 'released', monsters, coins })
}

/** Everyone returns to the very place that they left, and all that the release paid goes back. */
export function undoRelease(turn: Turn): MaybeRefusal {
  const { lastRelease, party, ranch, coins } = turn.before
  if (!lastRelease) return { code: 'nothing-to-undo' }
  const { leavers, before } = lastRelease
  const homes = { party: [...party], ranch: [...ranch] }
  for (const { monster, home, position } of leavers) homes[home].splice(position, 0, monster)
  turn.update({ ...homes, ...before })
  const monsters = leavers.map(({ monster }) => monster)
  turn.tell({ type: 'release-undone', monsters, cost: coins - before.coins })
}

/** Monsters of a release that look alike, and are shown as one. */
export interface Leavers {
  readonly monster: OwnedMonster
  readonly count: number
  /** None of the species stays. */
  readonly isLast: boolean
}

export const isPrecious = ({ monster, isLast }: Leavers): boolean =>
  isLast || monster.nickname !== undefined || monster.gleaming === true

/** Who a release takes, with those that would be missed most first. */
export function groupLeavers(
  { party, ranch }: Pick<AdventureGame, 'party' | 'ranch'>,
  monsters: readonly OwnedMonster[],
): Leavers[] {
  const ids = new Set(monsters.map(({ id }) => id))
  const kept = new Set([...party, ...ranch].flatMap(({ id, name }) => (ids.has(id) ? [] : name)))
  const groups = new Map<string, Leavers>()
  for (const monster of monsters) {
    const looks = JSON.stringify([monster.name, monster.nickname, monster.gleaming])
    const count = (groups.get(looks)?.count ?? 0) + 1
    groups.set(looks, { monster, count, isLast: !kept.has(monster.name) })
  }
  return [...groups.values()].sort((a, b) => Number(isPrecious(b)) - Number(isPrecious(a)))
}

function headCounts(monsters: readonly OwnedMonster[], world: World): Map<Species, number> {
  const counts = new Map<Species, number>()
  for (const { name } of monsters) {
    const species = world.named(name)
    counts.set(species, (counts.get(species) ?? 0) + 1)
  }
  return counts
}

/** The family's first evolution into a species that is still missing; otherwise a lure. */
function nextUse(game: AdventureGame, world: World, { family }: Species): ReleaseOffer['next'] {
  for (const name of family) {
    const member = world.named(name)
    const into = member.evolvesInto.find((each) => !hasCaught(game, each))
    if (into !== undefined && hasCaught(game, name)) return { into, cost: evolutionCost(member) }
  }
  return { into: null, cost: LURE.essencePrice }
}

import { HOMES } from '../ids'
import type { AdventureGame, OwnedMonster } from '../state'
import type { Turn, MaybeRefusal } from '../turn'
import type { World } from '../world/world'

const GLEAMING_WORTH = 10

export function releaseCoins({ name, gleaming }: OwnedMonster, world: World): number {
  return (2 + 2 * world.named(name).rarity) * (gleaming ? GLEAMING_WORTH : 1)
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
  const { achievements, counters } = game
  turn.update({
    party: game.party.filter(stays),
    ranch: game.ranch.filter(stays),
    lastRelease: { leavers, before: { coins: game.coins, achievements, counters } },
  })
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
  isLast || Boolean(monster.nickname ?? monster.gleaming ?? monster.bond ?? monster.trick)

/** Who a release takes, with those that would be missed most first. */
export function groupLeavers(
  { party, ranch }: Pick<AdventureGame, 'party' | 'ranch'>,
  monsters: readonly OwnedMonster[],
): Leavers[] {
  const ids = new Set(monsters.map(({ id }) => id))
  const kept = new Set([...party, ...ranch].flatMap(({ id, name }) => (ids.has(id) ? [] : name)))
  const groups = new Map<string, Leavers>()
  for (const monster of monsters) {
    const { name, nickname, gleaming, bond, trick } = monster
    const looks = JSON.stringify([name, nickname, gleaming, bond, trick])
    const count = (groups.get(looks)?.count ?? 0) + 1
    groups.set(looks, { monster, count, isLast: !kept.has(name) })
  }
  return [...groups.values()].sort((a, b) => Number(isPrecious(b)) - Number(isPrecious(a)))
}

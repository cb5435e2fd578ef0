import { omit } from '../../lib/omit'
import { ok, type Result } from '../../lib/result'
import { checkName, type NameRefusal } from '../../trainer/name'
import { MAX_PARTY } from '../../trainer/trainer'
import type { Home } from '../events'
import { HOMES } from '../ids'
import { MAX_RANCH } from '../limits'
import type { AdventureGame, OwnedMonster } from '../state'
import type { Turn, MaybeRefusal } from '../turn'

const withId = (id: number) => (monster: OwnedMonster) => monster.id === id

export function findOwned({ party, ranch }: AdventureGame, id: number): OwnedMonster | undefined {
  return party.find(withId(id)) ?? ranch.find(withId(id))
}

/** Takes in a new monster, and says where it went. */
export function house(turn: Turn, monster: OwnedMonster): Home {
  const home = turn.game.party.length < MAX_PARTY ? 'party' : 'ranch'
  turn.update({ [home]: [...turn.game[home], monster] })
  return home
}

export function replaceOwned(turn: Turn, monster: OwnedMonster): void {
  for (const home of HOMES) {
    const position = turn.game[home].findIndex(withId(monster.id))
    if (position >= 0) turn.update({ [home]: turn.game[home].with(position, monster) })
  }
}

/** The monster under the nickname as typed; a blank one takes its nickname away. */
export function nicknamed(monster: OwnedMonster, typed: string): Result<OwnedMonster, NameRefusal> {
  const checked = checkName(typed)
  if (checked.ok) return ok({ ...monster, nickname: checked.value })
  return checked.error.code === 'name-blank' ? ok(omit(monster, 'nickname')) : checked
}

export function rename(turn: Turn, owned: OwnedMonster, typed: string): MaybeRefusal {
  const monster = nicknamed(owned, typed)
  if (!monster.ok) return monster.error
  replaceOwned(turn, monster.value)
  turn.tell({ type: 'renamed', monster: monster.value })
}

export function lock(turn: Turn, owned: OwnedMonster, locked: boolean): undefined {
  const monster = locked ? { ...owned, locked } : omit(owned, 'locked')
  replaceOwned(turn, monster)
  turn.tell({ type: 'lock-changed', monster })
}

export function lead(turn: Turn, monster: OwnedMonster): MaybeRefusal {
  const { party } = turn.game
  if (!party.includes(monster)) return { code: 'not-in-party' }
  turn.update({ party: [monster, ...party.filter((other) => other !== monster)] })
  turn.tell({ type: 'leader-changed', monster })
}

export function toRanch(turn: Turn, monster: OwnedMonster): MaybeRefusal {
  const { party, ranch } = turn.game
  if (!party.includes(monster)) return { code: 'not-in-party' }
  if (ranch.length >= MAX_RANCH) return { code: 'ranch-full', most: MAX_RANCH }
  turn.update({ party: party.filter((other) => other !== monster), ranch: [...ranch, monster] })
  turn.tell({ type: 'moved', monster, home: 'ranch' })
}

export function toParty(
  turn: Turn,
  monster: OwnedMonster,
  inPlaceOf: number | undefined,
): MaybeRefusal {
  const { party, ranch } = turn.game
  if (!ranch.includes(monster)) return { code: 'not-at-ranch' }
  const others = ranch.filter((other) => other !== monster)
  if (inPlaceOf === undefined) {
    if (party.length >= MAX_PARTY) return { code: 'party-full' }
    turn.update({ party: [...party, monster], ranch: others })
  } else {
    const leaving = party.find(withId(inPlaceOf))
    if (!leaving) return { code: 'not-in-party' }
    turn.update({ party: party.with(party.indexOf(leaving), monster), ranch: [...others, leaving] })
    turn.tell({ type: 'moved', monster: leaving, home: 'ranch' })
  }
  turn.count('swaps')
  turn.tell({ type: 'moved', monster, home: 'party' })
}

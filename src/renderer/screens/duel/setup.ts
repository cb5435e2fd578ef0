import type { Card } from '@game/duel/cards'
import { randomTeam, suggestTeam } from '@game/duel/drafting'
import { whatIsLeftOf } from '@game/duel/picking'
import type { Level } from '@game/duel/players'
import type { Pair, Seat } from '@game/duel/position'
import type { Team } from '@game/duel/team'
import type { Refusal } from '@shared/contract'
import type { NamedTeam, Source } from '@shared/contracts/duel'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { bridge } from '@renderer/app/bridge'
import { useMessages } from '@renderer/app/stores/messages'
import { useDuels } from './duels'

const namesOf = (team: Team): string[] => team.map(({ name }) => name)

/** What the player has chosen for the next duel. */
export const useSetup = defineStore('duel setup', () => {
  const messages = useMessages()
  const source = shallowRef<Source>({ of: 'roster' })
  /** Null between two people. */
  const computer = ref<Level | null>('greedy')
  const pool = shallowRef<readonly Card[]>([])
  const namedTeams = shallowRef<readonly NamedTeam[]>([])
  const teams = shallowRef<Pair<Team>>([[], []])
  let seed: number | undefined

  const drawTeam = (): Team => randomTeam(pool.value, (seed = (seed ?? 0) + 1))

  /** Reads the monsters afresh, as a roster may have been edited, or a monster released. */
  async function open(from: Source): Promise<boolean> {
    const reply = await bridge.openPool(from)
    if (!messages.accept(reply)) return false
    seed ??= reply.value.seed
    source.value = from
    pool.value = reply.value.cards
    namedTeams.value = reply.value.teams
    return true
  }

  /** Against the computer, the player keeps the team that they had. */
  async function meet(rival: Level | null): Promise<boolean> {
    if (!(await open(source.value))) return false
    computer.value = rival
    teams.value = rival ? [whatIsLeftOf(namesOf(teams.value[0]), pool.value), drawTeam()] : [[], []]
    return true
  }

  function setTeam(seat: Seat, team: Team): void {
    teams.value = seat === 0 ? [team, teams.value[1]] : [teams.value[0], team]
  }

  /** Between two people it is not aimed at the other's team, or the later press would win. */
  const suggest = (seat: Seat): void =>
    setTeam(seat, suggestTeam(pool.value, computer.value ? teams.value[1] : drawTeam()))

  const start = () =>
    useDuels().start({
      source: source.value,
      teams: [namesOf(teams.value[0]), namesOf(teams.value[1])],
      computer: computer.value,
    })

  async function saveTeam(name: string, team: Team): Promise<Refusal | undefined> {
    const reply = await bridge.saveTeam({ source: source.value, name, members: namesOf(team) })
    if (!reply.ok) return reply.error
    namedTeams.value = reply.value
    return undefined
  }

  async function deleteTeam(name: string): Promise<void> {
    const reply = await bridge.deleteTeam({ source: source.value, name })
    if (messages.accept(reply)) namedTeams.value = reply.value
  }

  return {
    ...{ source, computer, pool, namedTeams, teams },
    ...{ open, meet, setTeam, suggest, start, saveTeam, deleteTeam },
    newOpponent: () => setTeam(1, drawTeam()),
  }
})

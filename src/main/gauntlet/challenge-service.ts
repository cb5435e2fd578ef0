import { duelCode, readCode, teamCode, type Challenge } from '@game/codes/codes'
import { unseal } from '@game/codes/envelope'
import { fingerprintOf } from '@game/codes/fingerprint'
import { viewReplayed } from '@game/gauntlet/records-view'
import { dateOf } from '@game/gauntlet/seeds'
import { ok, refuse } from '@game/lib/result'
import { RosterIndex } from '@game/roster/roster-index'
import type { Reply, RequestOf } from '@shared/contract'
import type { OpenedCode } from '@shared/contracts/challenges'
import type { DuelProgress, Source } from '@shared/contracts/duel'
import type { DuelService } from '../duel/duel-service'
import type { RosterLibrary } from '../rosters/roster-library'
import type { TrainerService } from '../trainers/trainer-service'

interface Surroundings {
  readonly rosters: RosterLibrary
  readonly game: TrainerService
  readonly duels: DuelService
}

interface Shelved {
  readonly name: string
  readonly source: Source
  readonly roster: RosterIndex
}

/** Makes codes, and opens them with whichever roster on this computer they name. */
export class ChallengeService {
  constructor(private readonly parts: Surroundings) {}

  open(text: string): Reply<OpenedCode> {
    const envelope = unseal(text)
    if (!envelope.ok) return envelope
    const named = this.#shelf().filter(
      ({ roster }) => fingerprintOf(roster) === envelope.value.roster,
    )
    if (!named[0]) return refuse({ code: 'code-other-roster' })
    const { name, source, roster } = named[0]
    const challenge = readCode(text, roster)
    if (!challenge.ok) return challenge
    const trainers = named.flatMap(({ source }) => (source.of === 'trainer' ? source.id : []))
    return ok({ ...viewOf(challenge.value), roster: { name, source }, trainers })
  }

  makeTeamCode({ source, members }: RequestOf<'makeTeamCode'>): Reply<string> {
    const roster = this.#rosterOf(source)
    if (!roster.ok) return roster
    const team = this.parts.duels.teamOf(source, members)
    return team.ok ? ok(teamCode(team.value, roster.value)) : team
  }

  /** A duel holds its cards and names no roster, so the code names the first that deals them. */
  makeDuelCode(): Reply<string> {
    const { present } = this.parts.duels.progress
    if (!present) return refuse({ code: 'no-duel' })
    for (const { roster } of present.lesson ? [] : this.#shelf()) {
      const code = duelCode(present.duel, roster)
      if (code) return ok(code)
    }
    return refuse({ code: 'code-not-shareable' })
  }

  startDuel({ text, ...request }: RequestOf<'startCodeDuel'>): Reply<DuelProgress> {
    const roster = this.#rosterOf(request.source)
    if (!roster.ok) return roster
    const read = readCode(text, roster.value)
    if (!read.ok) return read
    const opponents = opponentsIn(read.value)
    if (!opponents) return refuse({ code: 'code-other-kind' })
    const team = this.parts.duels.teamOf(request.source, request.members)
    return team.ok ? this.parts.duels.startWith([team.value, opponents], request) : team
  }

  /** The library's rosters, the built-in one first, and then each trainer's. */
  #shelf(): Shelved[] {
    const { rosters, game } = this.parts
    const sources = [
      ...rosters.list().rosters.map(({ id, name }) => ({ name, of: 'roster', id }) as const),
      ...game.listTrainers().trainers.map(({ id, name }) => ({ name, of: 'trainer', id }) as const),
    ]
    return sources.flatMap(({ name, ...source }) => {
      const roster = this.#rosterOf(source)
      return roster.ok ? { name, source, roster: roster.value } : []
    })
  }

  #rosterOf(source: Source): Reply<RosterIndex> {
    if (source.of === 'trainer') {
      const trainer = this.parts.game.find(source.id)
      return trainer.ok ? ok(trainer.value.roster) : trainer
    }
    const monsters = this.parts.rosters.monstersOf(source.id)
    return monsters.ok ? ok(new RosterIndex(monsters.value)) : monsters
  }
}

function viewOf(challenge: Challenge) {
  const { kind, code } = challenge
  switch (kind) {
    case 'seed':
      return { kind, code, ...challenge.setup, daily: dateOf(challenge.setup.seed) }
    case 'run':
      return { kind, ...viewReplayed(challenge.run), daily: dateOf(challenge.run.setup.seed) }
    default:
      return challenge
  }
}

function opponentsIn(challenge: Challenge) {
  if (challenge.kind === 'team') return challenge.team
  if (challenge.kind !== 'duel') return undefined
  return challenge.duel.start.sides[1].team.map(({ card }) => card)
}

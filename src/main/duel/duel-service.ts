import { cardsOf, type Card } from '@game/duel/cards'
import { duelFrom, playMove, replay, startDuel, viewDuel } from '@game/duel/duel'
import { startLesson } from '@game/duel/lessons'
import type { Pair, Side } from '@game/duel/position'
import { pickTeam, type Team } from '@game/duel/team'
import { ok, refuse } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import { RosterIndex } from '@game/roster/roster-index'
import { ownedNames, type Game } from '@game/rule-sets'
import { checkName } from '@game/trainer/name'
import type { Reply, RequestOf, ValueOf } from '@shared/contract'
import type { DuelProgress, NamedTeam, Pool, PresentDuel, Source } from '@shared/contracts/duel'
import type { DuelRecords } from './duel-records'

/** For each roster, and each trainer's monsters. */
export const MOST_TEAMS = 6

/** What the service takes from the world outside it. It writes to nothing but the records. */
interface Surroundings {
  readonly records: DuelRecords
  /** Without an id, the built-in roster. */
  readonly rosterOf: (id?: string) => Reply<Roster>
  readonly trainerOf: (id: string) => Reply<{ roster: RosterIndex; state: { game: Game } }>
  readonly newSeed: () => number
}

const isSame = (a: Source, b: Source): boolean => a.of === b.of && a.id === b.id

/** The duels that need no trainer. Every change is saved before it is answered. */
export class DuelService {
  constructor(private readonly world: Surroundings) {}

  get progress(): DuelProgress {
    const { present, lessonsDone } = this.world.records.current
    return { present, lessonsDone, news: this.world.records.news }
  }

  get hasUnfinishedDuel(): boolean {
    const { present } = this.progress
    return present !== null && viewDuel(present.duel).outcome === null
  }

  dismissNews(): Reply<DuelProgress> {
    this.world.records.news = undefined
    return ok(this.progress)
  }

  startDuel({ source, teams, computer, replace }: RequestOf<'startDuel'>): Reply<DuelProgress> {
    const cards = this.#cardsOf(source)
    if (!cards.ok) return cards
    const first = pickTeam(teams[0], cards.value)
    if (!first.ok) return first
    const second = pickTeam(teams[1], cards.value)
    if (!second.ok) return second
    return this.startWith([first.value, second.value], { computer, replace })
  }

  /** For teams that are known to be legal. */
  startWith(
    teams: Pair<Team>,
    { computer, replace }: Pick<RequestOf<'startDuel'>, 'computer' | 'replace'>,
  ): Reply<DuelProgress> {
    if (!replace && this.hasUnfinishedDuel) return refuse({ code: 'duel-unfinished' })
    return this.#present({ duel: startDuel(teams, computer), lesson: null, practice: false })
  }

  teamOf(source: Source, members: readonly string[]): Reply<Team> {
    const cards = this.#cardsOf(source)
    return cards.ok ? pickTeam(members, cards.value) : cards
  }

  startLesson({ lesson, replace }: RequestOf<'startLesson'>): Reply<DuelProgress> {
    const builtIn = this.world.rosterOf()
    if (!builtIn.ok) return builtIn
    if (!replace && this.hasUnfinishedDuel) return refuse({ code: 'duel-unfinished' })
    const duel = startLesson(lesson, new RosterIndex(builtIn.value))
    return this.#present({ duel, lesson, practice: false })
  }

  play({ move, turn }: RequestOf<'playDuel'>): Reply<ValueOf<'playDuel'>> {
    const { present, lessonsDone } = this.progress
    if (!present) return refuse({ code: 'no-duel' })
    const played = playMove(present.duel, move, turn)
    if (!played.ok) return played
    const { state: duel, events } = played.value
    const learnt = present.lesson && viewDuel(duel).outcome === 0 ? [present.lesson] : []
    this.world.records.update({
      present: { ...present, duel },
      lessonsDone: [...new Set([...lessonsDone, ...learnt])],
    })
    return ok({ ...this.progress, events })
  }

  rematch({ swapped }: RequestOf<'rematchDuel'>): Reply<DuelProgress> {
    const { present } = this.progress
    if (!present) return refuse({ code: 'no-duel' })
    const { lesson, duel: last } = present
    if (!lesson && this.hasUnfinishedDuel) return refuse({ code: 'duel-unfinished' })
    const [first, second] = last.start.sides
    const sides: [Side, Side] = swapped && !lesson ? [second, first] : [first, second]
    const duel = duelFrom({ ...last.start, sides }, last.computer)
    return this.#present({ duel, lesson, practice: false })
  }

  retry({ turn }: RequestOf<'retryDuel'>): Reply<DuelProgress> {
    const { present } = this.progress
    if (!present) return refuse({ code: 'no-duel' })
    if (this.hasUnfinishedDuel) return refuse({ code: 'duel-unfinished' })
    const duel = { ...present.duel, moves: present.duel.moves.slice(0, turn) }
    const replayed = replay(duel)
    if (!replayed.ok || !replayed.value.shown) return refuse({ code: 'bad-request' })
    return this.#present({ ...present, duel, practice: true })
  }

  openPool(source: Source): Reply<Pool> {
    const cards = this.#cardsOf(source)
    if (!cards.ok) return cards
    return ok({ cards: cards.value, teams: this.#teamsOf(source), seed: this.world.newSeed() })
  }

  saveTeam({ source, name: typed, members }: RequestOf<'saveTeam'>): Reply<NamedTeam[]> {
    const name = checkName(typed)
    if (!name.ok) return name
    const team = this.teamOf(source, members)
    if (!team.ok) return team
    const taken = this.#teamsOf(source).map((each) => each.name)
    if (taken.includes(name.value)) return refuse({ code: 'team-name-taken' })
    if (taken.length >= MOST_TEAMS) return refuse({ code: 'too-many-teams', most: MOST_TEAMS })
    const { records } = this.world
    records.update({ teams: [...records.current.teams, { source, name: name.value, members }] })
    return ok(this.#teamsOf(source))
  }

  deleteTeam({ source, name }: RequestOf<'deleteTeam'>): Reply<NamedTeam[]> {
    const { records } = this.world
    const teams = records.current.teams.filter(
      (team) => !isSame(team.source, source) || team.name !== name,
    )
    records.update({ teams })
    return ok(this.#teamsOf(source))
  }

  #present(present: PresentDuel): Reply<DuelProgress> {
    this.world.records.update({ present })
    return ok(this.progress)
  }

  #teamsOf(source: Source): NamedTeam[] {
    return this.world.records.current.teams
      .filter((team) => isSame(team.source, source))
      .map(({ name, members }) => ({ name, members }))
  }

  /** A trainer's monsters have the cards that their whole roster gives them. */
  #cardsOf(source: Source): Reply<readonly Card[]> {
    if (source.of === 'roster') {
      const roster = this.world.rosterOf(source.id)
      return roster.ok ? ok(cardsOf(new RosterIndex(roster.value))) : roster
    }
    const trainer = this.world.trainerOf(source.id)
    if (!trainer.ok) return trainer
    const owned = new Set(ownedNames(trainer.value.state.game))
    const cards = cardsOf(trainer.value.roster).filter(({ name }) => owned.has(name))
    return cards.length > 0 ? ok(cards) : refuse({ code: 'no-monsters' })
  }
}

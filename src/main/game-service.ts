import { ok, refuse } from '@game/result'
import type { Roster } from '@game/roster/monster'
import { RosterIndex } from '@game/roster/roster-index'
import { startGame } from '@game/rule-sets'
import { checkName } from '@game/trainer/name'
import type { Reply, RequestOf } from '@shared/contract'
import type { Session, TrainerList, TrainerSummary, UnreadableTrainer } from '@shared/views'
import type { SaveFolder } from './saves/save-folder'
import type { TrainerSave } from './saves/trainer-save'
import { sessionOf, summaryOf } from './views'

/** What the service takes from the world outside it. */
export interface Surroundings {
  readonly saves: SaveFolder
  /** Without an id, the built-in roster. */
  readonly rosterOf: (id?: string) => Reply<Roster>
  readonly newSeed: () => number
  readonly now: () => number
}

/** Owns the trainers. Every change is saved before it is answered. */
export class GameService {
  #open?: { readonly id: string; readonly save: TrainerSave }

  constructor(private readonly world: Surroundings) {}

  get session(): Session | null {
    return this.#open ? sessionOf(this.#open.save, this.world.now()) : null
  }

  get openSave(): TrainerSave | undefined {
    return this.#open?.save
  }

  listTrainers(): TrainerList {
    const trainers: TrainerSummary[] = []
    const unreadable: UnreadableTrainer[] = []
    for (const id of this.world.saves.ids()) {
      const loaded = this.world.saves.load(id)
      if (loaded.ok) trainers.push(summaryOf(id, loaded.value))
      else unreadable.push({ id, cause: loaded.error })
    }
    return { trainers: trainers.sort((a, b) => b.playedAt - a.playedAt), unreadable }
  }

  createTrainer(request: RequestOf<'createTrainer'>): Reply<Session> {
    const { saves, rosterOf, newSeed, now } = this.world
    const name = checkName(request.name)
    if (!name.ok) return name
    const roster = rosterOf(request.rosterId)
    if (!roster.ok) return roster
    const game = startGame(request.rules, newSeed(), new RosterIndex(roster.value))
    const trainer = { name: name.value, playedAt: now(), game, bestRuns: [] }
    return this.openTrainer({ id: saves.create(trainer, roster.value) })
  }

  openTrainer({ id }: RequestOf<'openTrainer'>): Reply<Session> {
    const save = this.#find(id)
    if (!save) return refuse({ code: 'no-such-trainer' })
    save.update({ playedAt: this.world.now() })
    this.#open = { id, save }
    return ok(sessionOf(save, this.world.now()))
  }

  closeTrainer(): Reply<TrainerList> {
    this.#open = undefined
    return ok(this.listTrainers())
  }

  renameTrainer(request: RequestOf<'renameTrainer'>): Reply<TrainerList> {
    const name = checkName(request.name)
    if (!name.ok) return name
    const save = this.#find(request.id)
    if (!save) return refuse({ code: 'no-such-trainer' })
    save.update({ name: name.value })
    return ok(this.listTrainers())
  }

  deleteTrainer({ id }: RequestOf<'deleteTrainer'>): Reply<TrainerList> {
    if (!this.#find(id)) return refuse({ code: 'no-such-trainer' })
    this.world.saves.delete(id)
    if (this.#open?.id === id) this.#open = undefined
    return ok(this.listTrainers())
  }

  #find(id: string): TrainerSave | undefined {
    if (this.#open?.id === id) return this.#open.save
    const loaded = this.world.saves.load(id)
    return loaded.ok ? loaded.value : undefined
  }
}

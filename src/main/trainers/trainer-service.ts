import { ok, refuse } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import { RosterIndex } from '@game/roster/roster-index'
import { startGame } from '@game/rule-sets'
import { lookOfName } from '@game/trainer/look'
import { checkName } from '@game/trainer/name'
import type { Reply, RequestOf } from '@shared/contract'
import type {
  BackupSummary,
  DeletedTrainer,
  OtherSave,
  Session,
  TrainerList,
  TrainerSummary,
  UnreadableTrainer,
} from '@shared/views'
import { attempt, WriteError } from '../storage/disk'
import { latestFirst } from './clock'
import type { SaveFolder } from './save-folder'
import type { TrainerSave } from './trainer-save'
import { sessionOf, snapshotOf, snapshotOfCopy, summaryOf } from './views'

/** What the service takes from the world outside it. */
interface Surroundings {
  readonly saves: SaveFolder
  /** Without an id, the built-in roster. */
  readonly rosterOf: (id?: string) => Reply<Roster>
  readonly newSeed: () => number
  readonly now: () => number
}

/** Owns the trainers. Every change is saved before it is answered. */
export class TrainerService {
  #open?: { readonly id: string; readonly save: TrainerSave }

  constructor(private readonly world: Surroundings) {}

  get session(): Session | null {
    return this.#open ? sessionOf(this.#open.save, this.world.now()) : null
  }

  get openSave(): TrainerSave | undefined {
    return this.#open?.save
  }

  listTrainers(): TrainerList {
    const { saves, now } = this.world
    const trainers: TrainerSummary[] = []
    const unreadable: UnreadableTrainer[] = []
    const otherSaves: OtherSave[] = []
    saves.adoptOrphans()
    for (const id of saves.ids()) {
      const loaded = this.#load(id)
      if (loaded.ok) {
        trainers.push(summaryOf(id, loaded.value))
        otherSaves.push(...this.#otherSaveOf(id, loaded.value))
      } else {
        const notice = saves.noticeOf(id, loaded.error)
        if (notice) unreadable.push(notice)
      }
    }
    const inOrder = latestFirst(trainers, ({ playedAt }) => playedAt, now())
    return { trainers: inOrder, unreadable, otherSaves, recoveries: saves.recoveries }
  }

  /** One at a time, since each answer changes what the next is compared with. */
  #otherSaveOf(id: string, save: TrainerSave): OtherSave[] {
    return this.world.saves
      .undecided(id, save)
      .slice(0, 1)
      .map(({ key, isLater, copy }) => ({
        ...{ id, key, isLater },
        current: snapshotOf(save.state, save.roster),
        other: snapshotOfCopy(copy, save.roster),
      }))
  }

  chooseSave({ id, key, keep }: RequestOf<'chooseSave'>): Reply<TrainerList> {
    const save = this.find(id)
    if (!save.ok) return save
    const other = this.world.saves.undecided(id, save.value).find((each) => each.key === key)
    if (!other) return refuse({ code: 'no-such-save' })
    this.world.saves.decide(save.value, other, keep)
    return ok(this.listTrainers())
  }

  createTrainer(request: RequestOf<'createTrainer'>): Reply<Session> {
    const { saves, rosterOf, newSeed, now } = this.world
    const name = checkName(request.name)
    if (!name.ok) return name
    const roster = rosterOf(request.rosterId)
    if (!roster.ok) return roster
    const game = startGame(request.rules, newSeed(), new RosterIndex(roster.value))
    const look = request.look ?? lookOfName(name.value)
    const trainer = { name: name.value, look, playedAt: now(), game, bestRuns: [] }
    return this.openTrainer({ id: saves.create(trainer, roster.value) })
  }

  /** A trainer opens even when the disk takes no write, so that it can be looked at. */
  openTrainer({ id }: RequestOf<'openTrainer'>): Reply<Session> {
    const found = this.find(id)
    if (!found.ok) return found
    const save = found.value
    this.#open = { id, save }
    try {
      save.update({ playedAt: this.world.now() })
      return ok(sessionOf(save, this.world.now()))
    } catch (error) {
      if (!(error instanceof WriteError)) throw error
      return ok({ ...sessionOf(save, this.world.now()), saveProblem: error.message })
    }
  }

  closeTrainer(): Reply<TrainerList> {
    this.backUp()
    this.#open = undefined
    return ok(this.listTrainers())
  }

  renameTrainer(request: RequestOf<'renameTrainer'>): Reply<TrainerList> {
    const name = checkName(request.name)
    if (!name.ok) return name
    const save = this.find(request.id)
    if (!save.ok) return save
    save.value.update({ name: name.value })
    return ok(this.listTrainers())
  }

  changeLook({ id, look }: RequestOf<'changeLook'>): Reply<TrainerList> {
    const save = id === undefined ? this.openSave && ok(this.openSave) : this.find(id)
    if (!save?.ok) return save ?? refuse({ code: 'no-such-trainer' })
    save.value.update({ look })
    return ok(this.listTrainers())
  }

  deleteTrainer({ id }: RequestOf<'deleteTrainer'>): Reply<TrainerList> {
    const save = this.find(id)
    if (!save.ok) return save
    this.world.saves.delete(id, this.world.now())
    if (this.#open?.id === id) this.#open = undefined
    return ok(this.listTrainers())
  }

  /** The one deleted last comes first. */
  listDeleted(): DeletedTrainer[] {
    const deleted = this.world.saves.deleted
      .list()
      .map(({ id, save, deletedAt }) => ({ ...snapshotOf(save.state, save.roster), id, deletedAt }))
    return latestFirst(deleted, ({ deletedAt }) => deletedAt ?? 0, this.world.now())
  }

  bringBackTrainer({ id }: RequestOf<'bringBackTrainer'>): Reply<TrainerList> {
    if (!this.world.saves.bringBack(id)) return refuse({ code: 'no-such-trainer' })
    return ok(this.listTrainers())
  }

  /** Of the trainer in play. A backup that fails never stops the game. */
  backUp(): void {
    attempt('back up', () => this.openSave?.backUp())
  }

  listBackups({ id }: RequestOf<'listBackups'>): Reply<BackupSummary[]> {
    const save = this.find(id)
    if (!save.ok) return save
    const summaries = save.value.backups().map(({ copy, reason }) => ({
      ...snapshotOfCopy(copy, save.value.roster),
      sequence: copy.value.sequence,
      reason,
    }))
    return ok(summaries)
  }

  restoreBackup({ id, sequence }: RequestOf<'restoreBackup'>): Reply<TrainerList> {
    const save = this.find(id)
    if (!save.ok) return save
    if (!save.value.restore(sequence, this.world.now())) return refuse({ code: 'no-such-backup' })
    return ok(this.listTrainers())
  }

  dismissNotices(): Reply<TrainerList> {
    const list = this.listTrainers()
    this.world.saves.dismiss(list.unreadable)
    return ok({ ...list, recoveries: [], unreadable: [] })
  }

  find(id: string): Reply<TrainerSave> {
    const loaded = this.#load(id)
    if (loaded.ok) return loaded
    const { reason } = loaded.error
    return refuse(
      reason ? { code: 'save-unavailable', cause: reason } : { code: 'no-such-trainer' },
    )
  }

  #load(id: string): ReturnType<SaveFolder['load']> {
    return this.#open?.id === id ? ok(this.#open.save) : this.world.saves.load(id)
  }
}

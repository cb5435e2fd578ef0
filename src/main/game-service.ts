import { playClassic, startClassic } from '@game/classic/classic'
import { viewClassic } from '@game/classic/view'
import { ok, refuse } from '@game/result'
import type { Roster } from '@game/roster/monster'
import { checkName } from '@game/trainer/name'
import type { Reply, RequestOf } from '@shared/contract'
import type {
  Session,
  TrainerList,
  TrainerSummary,
  TrainerView,
  Turn,
  UnreadableTrainer,
} from '@shared/views'
import type { SaveFolder } from './saves/save-folder'
import type { TrainerSave } from './saves/trainer-save'

/** What the service takes from the world outside it. */
export interface Surroundings {
  readonly saves: SaveFolder
  readonly builtInRoster: () => Reply<Roster>
  readonly newSeed: () => number
  readonly now: () => number
}

/** Owns the trainers. Every change is saved before it is answered. */
export class GameService {
  #open?: { readonly id: string; readonly save: TrainerSave }

  constructor(private readonly world: Surroundings) {}

  get session(): Session | null {
    return this.#open ? sessionOf(this.#open.save) : null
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
    const { saves, builtInRoster, newSeed, now } = this.world
    const name = checkName(request.name)
    if (!name.ok) return name
    const roster = builtInRoster()
    if (!roster.ok) return roster
    const trainer = { name: name.value, playedAt: now(), game: startClassic(newSeed()) }
    return this.openTrainer({ id: saves.create(trainer, roster.value) })
  }

  openTrainer({ id }: RequestOf<'openTrainer'>): Reply<Session> {
    const save = this.#find(id)
    if (!save) return refuse({ code: 'no-such-trainer' })
    save.update({ playedAt: this.world.now() })
    this.#open = { id, save }
    return ok(sessionOf(save))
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

  act({ revision, action }: RequestOf<'act'>): Reply<Turn> {
    const save = this.#open?.save
    if (!save) return refuse({ code: 'no-trainer-open' })
    if (revision !== save.state.sequence) return refuse({ code: 'stale' })
    const played = playClassic(save.state.game, action, save.roster)
    if (!played.ok) return played
    save.update({ game: played.value.state, playedAt: this.world.now() })
    return ok({ trainer: viewOf(save), events: played.value.events })
  }

  #find(id: string): TrainerSave | undefined {
    if (this.#open?.id === id) return this.#open.save
    const loaded = this.world.saves.load(id)
    return loaded.ok ? loaded.value : undefined
  }
}

function viewOf({ state, roster }: TrainerSave): TrainerView {
  return { name: state.name, revision: state.sequence, game: viewClassic(state.game, roster) }
}

function sessionOf(save: TrainerSave): Session {
  return { trainer: viewOf(save), roster: save.roster.monsters }
}

function summaryOf(id: string, save: TrainerSave): TrainerSummary {
  const { name, game } = viewOf(save)
  return { id, name, rules: game.rules, party: game.party, playedAt: save.state.playedAt }
}

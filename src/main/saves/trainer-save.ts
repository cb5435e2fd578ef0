import { ok, refuse, type Result } from '@game/result'
import type { Roster } from '@game/roster/monster'
import { RosterIndex } from '@game/roster/roster-index'
import { fitsRoster } from '@game/rule-sets'
import type { UnreadableTrainer } from '@shared/views'
import { ReplayFiles } from './replay-files'
import {
  isNewerFormat,
  SAVE_FORMAT,
  savedRosterSchema,
  savedStateSchema,
  type SavedState,
  type Trainer,
} from './save-format'
import { StoreFile } from './store-file'
import { TwinFiles } from './twin-files'

const stateFilesIn = (folder: string) => new TwinFiles<SavedState>(folder, 'state')
const rosterFileIn = (folder: string) => new StoreFile(folder, 'roster')

/** One trainer's folder. `state` never says anything that the disk doesn't. */
export class TrainerSave {
  private constructor(
    private readonly files: TwinFiles<SavedState>,
    readonly replays: ReplayFiles,
    readonly roster: RosterIndex,
    private saved: SavedState,
  ) {}

  static create(folder: string, trainer: Trainer, monsters: Roster): TrainerSave {
    const state: SavedState = { format: SAVE_FORMAT, sequence: 1, ...trainer }
    const files = stateFilesIn(folder)
    rosterFileIn(folder).write({ format: SAVE_FORMAT, monsters })
    files.write(state)
    return new TrainerSave(files, new ReplayFiles(folder), new RosterIndex(monsters), state)
  }

  static load(folder: string): Result<TrainerSave, UnreadableTrainer['cause']> {
    const storedRoster = savedRosterSchema.safeParse(rosterFileIn(folder).read()).data
    const roster = storedRoster && new RosterIndex(storedRoster.monsters)
    const files = stateFilesIn(folder)
    let isNewer = false
    const state = files.read((stored) => {
      isNewer ||= isNewerFormat(stored)
      const copy = savedStateSchema.safeParse(stored).data
      return copy && roster && fitsRoster(copy.game, roster) ? copy : undefined
    })
    // Even beside a copy that this version can read: playing on would overwrite the newer one.
    if (isNewer) return refuse('newer-version')
    return state && roster
      ? ok(new TrainerSave(files, new ReplayFiles(folder), roster, state))
      : refuse('damaged')
  }

  get state(): SavedState {
    return this.saved
  }

  /** Throws a `WriteError`, and changes nothing, unless the change is on disk. */
  update(change: Partial<Trainer>): void {
    const next = { ...this.saved, ...change, sequence: this.saved.sequence + 1 }
    this.files.write(next)
    this.saved = next
  }
}

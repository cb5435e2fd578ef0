import { ok, refuse, type Result } from '@game/lib/result'
import { withBuiltInFamilies } from '@game/roster/built-in-families'
import type { Roster } from '@game/roster/monster'
import { checkName } from '@game/trainer/name'
import type { Refusal, Reply, RequestOf } from '@shared/contract'
import type { RosterList, RosterSummary, UnreadableRoster } from '@shared/contracts/rosters'
import { readText, rosterOf } from '@shared/roster-files/read-text'
import { t } from '@shared/translator'
import type { LoadProblem } from '@shared/views'
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { SaveFormat } from '../formats/migrations'
import { parseLibraryRoster, type LibraryRoster } from '../formats/save-format'
import { attempt, idsIn, moveFolder, sweepDrafts, throughDraft } from '../storage/disk'
import { newestOf, TwinFiles } from '../storage/twin-files'

const FACES = 4

type NamedRoster = Pick<LibraryRoster, 'name' | 'monsters'>

/** The rosters that a new trainer can start on: the built-in one, and a folder for each other. */
export class RosterLibrary {
  readonly #path: string
  readonly #deletedPath: string
  /** Saves reading every roster whole each time that they are listed. */
  readonly #listed = new Map<string, { savedAt: number; summary: RosterSummary }>()

  constructor(
    userData: string,
    private readonly builtInFile: string,
    private readonly format = new SaveFormat(),
  ) {
    this.#path = path.join(userData, 'rosters')
    this.#deletedPath = path.join(userData, 'deleted-rosters')
  }

  list(): RosterList {
    const unreadable: UnreadableRoster[] = []
    const own = idsIn(this.#path).flatMap((id) => {
      const loaded = this.#listed.has(id) ? undefined : this.#load(id)
      if (loaded?.ok) this.#remember(id, loaded.value.stored)
      else if (loaded) unreadable.push(loaded.error.cause)
      return this.#listed.get(id) ?? []
    })
    const latestFirst = own.sort((a, b) => b.savedAt - a.savedAt).map(({ summary }) => summary)
    const builtIn = this.open()
    return {
      rosters: [...(builtIn.ok ? [summaryOf(builtIn.value)] : []), ...latestFirst],
      unreadable,
    }
  }

  /** Without an id, the built-in roster. */
  open(id?: string): Reply<NamedRoster> {
    if (id !== undefined) {
      const loaded = this.#load(id)
      return loaded.ok ? ok(loaded.value.stored) : refuse(refusalFor(loaded.error))
    }
    const read = rosterOf(readText(readFileSync(this.builtInFile, 'utf8')))
    return read.ok
      ? ok({ name: t('rosters.builtIn'), monsters: withBuiltInFamilies(read.value) })
      : read
  }

  monstersOf(id?: string): Reply<Roster> {
    const opened = this.open(id)
    return opened.ok ? ok(opened.value.monsters) : opened
  }

  /** Returns the id. If the roster has gone or is damaged, the work is kept under a new one. */
  save({ id, name: typed, monsters }: RequestOf<'saveRoster'>): Reply<string> {
    const name = checkName(typed)
    if (!name.ok) return name
    const earlier = id === undefined ? undefined : this.#load(id)
    if (earlier && !earlier.ok && earlier.error.cause === 'unavailable') {
      return refuse(refusalFor(earlier.error))
    }
    const sequence = earlier?.ok ? earlier.value.stored.sequence + 1 : 1
    const stored: LibraryRoster = {
      format: this.format.version,
      sequence,
      savedAt: Date.now(),
      name: name.value,
      monsters,
    }

    if (earlier?.ok) earlier.value.files.write(stored)
    const savedId = id && earlier?.ok ? id : this.#create(stored)
    this.#remember(savedId, stored)
    return ok(savedId)
  }

  /** Moves the folder aside rather than erasing it. */
  delete(id: string): Reply<null> {
    if (!idsIn(this.#path).includes(id)) return refuse({ code: 'no-such-roster' })
    moveFolder(path.join(this.#path, id), path.join(this.#deletedPath, id))
    return ok(null)
  }

  /** For once in each run of the game. */
  tidy(): void {
    attempt('sweep the drafts of rosters', () => {
      sweepDrafts(this.#path)
      for (const id of idsIn(this.#path)) sweepDrafts(path.join(this.#path, id))
    })
  }

  #load(
    id: string,
  ): Result<{ files: TwinFiles<LibraryRoster>; stored: LibraryRoster }, LoadProblem> {
    const files = filesIn(path.join(this.#path, id))
    const copies = files.survey((copy) => parseLibraryRoster(this.format, copy))
    const isNewer = copies.some((copy) => this.format.isNewer(copy.stored))
    const stored = newestOf(copies)?.value
    if (stored && !isNewer) return ok({ files, stored })
    this.#listed.delete(id)
    if (isNewer) return refuse({ cause: 'newer-version' })
    const held = copies.find(({ status }) => status === 'unavailable')
    return refuse(held ? { cause: 'unavailable', reason: held.reason } : { cause: 'damaged' })
  }

  /** The folder appears whole or not at all. */
  #create(stored: LibraryRoster): string {
    const id = randomUUID()
    throughDraft(path.join(this.#path, id), (draft) => filesIn(draft).write(stored))
    return id
  }

  #remember(id: string, stored: LibraryRoster): void {
    this.#listed.set(id, { savedAt: stored.savedAt, summary: { id, ...summaryOf(stored) } })
  }
}

const filesIn = (folder: string): TwinFiles<LibraryRoster> => new TwinFiles(folder, 'roster')

const refusalFor = ({ reason }: LoadProblem): Refusal =>
  reason ? { code: 'roster-unavailable', cause: reason } : { code: 'no-such-roster' }

function summaryOf({ name, monsters }: NamedRoster): RosterSummary {
  const firstOfType = new Map(monsters.toReversed().map((monster) => [monster.type, monster]))
  const variety = monsters.filter((monster) => firstOfType.get(monster.type) === monster)
  const faces = [...new Set([...variety, ...monsters.slice(0, FACES)])].slice(0, FACES)
  return { name, count: monsters.length, typeCount: firstOfType.size, faces }
}

import { ok, refuse, type Result } from '@game/lib/result'
import { withBuiltInFamilies } from '@game/roster/built-in-families'
import { excessOf, extentOf } from '@game/roster/limits'
import type { Roster } from '@game/roster/monster'
import { checkName } from '@game/trainer/name'
import type { Refusal, Reply, RequestOf } from '@shared/contract'
import type {
  DeletedRoster,
  RosterList,
  RosterSummary,
  RosterNotice,
} from '@shared/contracts/rosters'
import { rosterOf } from '@shared/roster-files/read-rows'
import { readText } from '@shared/roster-files/read-text'
import { t } from '@shared/translator'
import type { LoadProblem } from '@shared/views'
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { SaveFormat } from '../formats/migrations'
import { parseLibraryRoster, type LibraryRoster } from '../formats/save-format'
import { AnsweredNotices } from '../storage/answered-notices'
import { attempt, idsIn, idWithin, namesIn, sweepDrafts, throughDraft } from '../storage/disk'
import { salvageText } from '../storage/salvage'
import { allCopiesIn, strayCopiesIn, TwinFiles } from '../storage/twin-files'
import { latestFirst, storableTime } from '../trainers/clock'
import { DeletedRosters } from './deleted-rosters'

const FACES = 4
const ROSTER = 'roster'

type NamedRoster = Pick<LibraryRoster, 'name' | 'monsters'>
type OwnSummary = Required<RosterSummary>

/** The rosters that a new trainer can start on: the built-in one, and a folder for each other. */
export class RosterLibrary {
  readonly #path: string
  readonly #deleted: DeletedRosters
  /** Saves reading every roster whole each time that they are listed. */
  readonly #listed = new Map<string, OwnSummary>()
  /** What loading has done, and the player has not yet dismissed. */
  readonly #news = new Map<string, RosterNotice>()
  readonly #answered: AnsweredNotices

  constructor(
    userData: string,
    private readonly builtInFile: string,
    private readonly format = new SaveFormat(),
  ) {
    this.#path = path.join(userData, 'rosters')
    this.#deleted = new DeletedRosters(userData, this.#path)
    this.#answered = new AnsweredNotices(userData, 'roster-notices')
  }

  list(): RosterList {
    attempt('look for other copies of rosters', () => this.#addStrays())
    const unreadable: RosterNotice[] = []
    const own = idsIn(this.#path).flatMap((id) => {
      const loaded = this.#listed.has(id) ? undefined : this.#load(id)
      if (loaded?.ok) this.#remember(id, loaded.value.stored)
      else if (loaded) unreadable.push(...this.#noticeOf(id, loaded.error))
      return this.#listed.get(id) ?? []
    })
    const inOrder = latestFirst(own, ({ savedAt }) => savedAt, Date.now())
    const builtIn = this.open()
    return {
      rosters: [...(builtIn.ok ? [summaryOf(builtIn.value)] : []), ...inOrder],
      notices: [...this.#news.values(), ...unreadable],
    }
  }

  dismissNotices(): RosterList {
    const list = this.list()
    for (const { id, what } of list.notices) {
      if (!this.#news.has(id)) this.#answered.dismissProblem(this.#folderOf(id), what)
    }
    this.#news.clear()
    return { ...list, notices: [] }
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
    const before = extentOf(earlier?.ok ? earlier.value.stored.monsters : [])
    const excess = excessOf(extentOf(monsters), before)
    if (excess) return refuse(excess)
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
    this.#deleted.takeIn(id, Date.now())
    this.#listed.delete(id)
    return ok(null)
  }

  /** Those that can be read, and so can be brought back. */
  listDeleted(): DeletedRoster[] {
    const readable = this.#deleted.list().flatMap(({ id, folder, deletedAt }) => {
      const stored = filesIn(folder).survey(this.#parse).choice?.best.value
      return stored ? [{ ...ownSummaryOf(id, stored), deletedAt }] : []
    })
    return latestFirst(readable, ({ deletedAt, savedAt }) => deletedAt ?? savedAt, Date.now())
  }

  bringBack(id: string): Reply<null> {
    if (!this.#deleted.has(id)) return refuse({ code: 'no-such-roster' })
    this.#deleted.giveBack(id)
    return ok(null)
  }

  /** For once in each run of the game. */
  tidy(): void {
    attempt('sweep the drafts of rosters', () => {
      sweepDrafts(this.#path)
      for (const id of idsIn(this.#path)) sweepDrafts(this.#folderOf(id))
    })
  }

  /** Mends what it can. */
  #load(
    id: string,
  ): Result<{ files: TwinFiles<LibraryRoster>; stored: LibraryRoster }, LoadProblem> {
    const files = filesIn(this.#folderOf(id))
    const { copies, choice } = files.survey(this.#parse)
    const isNewer = copies.some((copy) => this.format.isNewer(copy.stored))
    const held = copies.find(({ status }) => status === 'unavailable')
    if (!choice || isNewer) {
      this.#listed.delete(id)
      if (isNewer) return refuse({ cause: 'newer-version' })
      return refuse(held ? { cause: 'unavailable', reason: held.reason } : { cause: 'damaged' })
    }
    const stored = choice.best.value
    if (choice.news && !held) {
      attempt('mend a roster', () => files.write(stored))
      this.#news.set(id, { id, what: choice.news, name: stored.name })
    }
    return ok({ files, stored })
  }

  readonly #parse = (stored: unknown) => parseLibraryRoster(this.format, stored)

  /** None when the player has dismissed it, or the folder holds nothing of a roster. */
  #noticeOf(id: string, { cause, reason }: LoadProblem): RosterNotice[] {
    const folder = this.#folderOf(id)
    const files = filesIn(folder).paths
    if (cause === 'damaged' && !files.some(existsSync)) return []
    if (this.#answered.hasDismissed(folder, cause)) return []
    return [{ id, what: cause, reason, name: salvageText(files, 'name') }]
  }

  /** Later work in a conflicted copy of a file or of a folder becomes a roster of its own, once. */
  #addStrays(): void {
    for (const name of namesIn(this.#path)) {
      const id = idWithin(name)
      if (!id || this.#deleted.has(id)) continue
      const copiesIn = name === id ? strayCopiesIn : allCopiesIn
      for (const { value } of copiesIn(this.#folderOf(name), ROSTER, this.#parse)) {
        const key = `${id} ${value.sequence} ${value.savedAt}`
        if (this.#answered.has(key)) continue
        const own = this.#load(id)
        if (!own.ok || holdsLaterWork(value, own.value.stored)) {
          const added = this.#create(value)
          this.#news.set(added, { id: added, what: 'found', name: value.name })
        }
        this.#answered.add(key)
      }
    }
  }

  #folderOf(name: string): string {
    return path.join(this.#path, name)
  }

  /** The folder appears whole or not at all. */
  #create(stored: LibraryRoster): string {
    const id = randomUUID()
    throughDraft(this.#folderOf(id), (draft) => filesIn(draft).write(stored))
    return id
  }

  #remember(id: string, stored: LibraryRoster): void {
    this.#listed.set(id, ownSummaryOf(id, stored))
  }
}

const filesIn = (folder: string): TwinFiles<LibraryRoster> => new TwinFiles(folder, ROSTER)

const holdsLaterWork = (copy: LibraryRoster, own: LibraryRoster): boolean =>
  (copy.sequence >= own.sequence || copy.savedAt > own.savedAt) &&
  !isDeepStrictEqual([copy.name, copy.monsters], [own.name, own.monsters])

const refusalFor = ({ reason }: LoadProblem): Refusal =>
  reason ? { code: 'roster-unavailable', cause: reason } : { code: 'no-such-roster' }

const ownSummaryOf = (id: string, stored: LibraryRoster): OwnSummary => ({
  ...summaryOf(stored),
  id,
  savedAt: storableTime(stored.savedAt),
})

function summaryOf({ name, monsters }: NamedRoster): RosterSummary {
  const firstOfType = new Map(monsters.toReversed().map((monster) => [monster.type, monster]))
  const variety = monsters.filter((monster) => firstOfType.get(monster.type) === monster)
  const faces = [...new Set([...variety, ...monsters.slice(0, FACES)])].slice(0, FACES)
  return { name, count: monsters.length, typeCount: firstOfType.size, faces }
}

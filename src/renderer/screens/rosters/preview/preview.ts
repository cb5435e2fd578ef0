import { ok, refuse } from '@game/lib/result'
import { diskCause } from '@shared/disk-cause'
import type { Refusal, Reply } from '@shared/contract'
import type { RosterFile } from '@shared/contracts/rosters'
import { isPack, packSizeProblem } from '@shared/pictures/packs'
import {
  sizeProblem,
  type Conversion,
  type Field,
  type Fix,
  type Fixes,
  type Reading,
  type ReadOptions,
} from '@shared/roster-files/reading'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { sound } from '@renderer/audio/sound'
import { bridge } from '@renderer/app/bridge'
import { refusalText } from '@shared/translator'
import { useLine } from '@renderer/ui/use-line'
import { useMessages } from '@renderer/app/stores/messages'
import { merged } from './findings'
import { importPack } from '../pictures/import-pack'

/** A file on its way in: what was made of it, and the player's choices about it. */
export const usePreview = defineStore('roster-preview', () => {
  const file = shallowRef<RosterFile>()
  const options = shallowRef<ReadOptions>({})
  /** The fixes as they were before each change to them. */
  const history = shallowRef<Fixes[]>([])
  const reading = shallowRef<Reading>()
  /** Why the last file could not be opened. */
  const { line: problem, say: sayProblem } = useLine()
  const busy = ref(false)
  let latestRead = 0

  /** Gives the refusal, if there is one. A reading that a later one overtakes is dropped. */
  async function read(wanted: ReadOptions): Promise<Refusal | undefined> {
    if (!file.value) return undefined
    const thisRead = ++latestRead
    const earlier = options.value
    options.value = wanted
    busy.value = true
    const reply = await readAside(file.value.bytes, wanted)
    if (thisRead !== latestRead) return undefined
    busy.value = false
    if (reply.ok) reading.value = reply.value
    else options.value = earlier
    return reply.ok ? undefined : reply.error
  }

  function take(taken: RosterFile): Promise<Refusal | undefined> {
    file.value = taken
    if (!isPack(taken.name, taken.bytes)) return read({})
    busy.value = true
    return importPack(taken.bytes).finally(close)
  }

  /** Whether there is now something to preview. */
  async function open(getting: Promise<Reply<RosterFile | null>>): Promise<boolean> {
    sayProblem()
    const got = await getting
    if (got.ok && !got.value) return false
    close()
    const refusal = got.ok ? got.value && (await take(got.value)) : got.error
    if (refusal) {
      sound.play('refuse')
      sayProblem(() => refusalText(refusal))
    }
    return reading.value !== undefined
  }

  function close(): void {
    latestRead++
    busy.value = false
    history.value = []
    file.value = reading.value = undefined
  }

  async function change(changes: ReadOptions): Promise<void> {
    const refusal = await read({ ...options.value, ...changes })
    if (refusal) useMessages().refuse(refusal)
  }

  /** The choices that were made for one sheet mean nothing on another. */
  async function chooseSheet(sheet: string): Promise<void> {
    const refusal = await read({ sheet })
    if (refusal) useMessages().refuse(refusal)
  }

  function chooseColumns(field: Field, columns: readonly number[]): Promise<void> {
    const numbers = columns.map((column) => String(column + 1))
    return change({ columns: { ...options.value.columns, [field]: numbers } })
  }

  const fixes = computed(() => options.value.fixes ?? {})

  watch(
    () => options.value.sheet,
    () => (history.value = []),
  )

  function setFixes(wanted: Fixes): Promise<void> {
    history.value = [...history.value, fixes.value]
    return change({ fixes: wanted })
  }

  /** Replaces a line's fix, or with none puts the line back as it was typed. */
  function rewrite(line: number, fix: Fix | undefined, others: Fixes = {}): Promise<void> {
    const kept = Object.entries(fixes.value).filter(([fixed]) => Number(fixed) !== line)
    return setFixes(merged(Object.fromEntries(kept), fix ? { ...others, [line]: fix } : others))
  }

  function undo(): Promise<void> {
    const earlier = history.value.at(-1)
    history.value = history.value.slice(0, -1)
    return change({ fixes: earlier })
  }

  return {
    fileName: computed(() => file.value?.name ?? ''),
    options,
    reading,
    problem,
    forgetProblem: () => sayProblem(),
    busy,
    openChosen: () => open(bridge.chooseRosterFile()),
    openPasted: () => open(bridge.pasteRoster()),
    openDropped: (dropped: File) => open(bytesOf(dropped)),
    close,
    chooseColumns,
    chooseSheet,
    chooseEncoding: (encoding?: string) => change({ encoding }),
    chooseHeader: (header: boolean) => change({ header }),
    convert: (conversion: Conversion, isOn: boolean) =>
      change({ convert: { ...options.value.convert, [conversion]: isOn } }),
    isMended: computed(() => Object.keys(fixes.value).length > 0),
    canUndo: computed(() => history.value.length > 0),
    mend: (more: Fixes) => setFixes(merged(fixes.value, more)),
    rewrite,
    undo,
  }
})

async function bytesOf(file: File): Promise<Reply<RosterFile>> {
  try {
    const head = new Uint8Array(await file.slice(0, 64).arrayBuffer())
    const tooLarge = (isPack(file.name, head) ? packSizeProblem : sizeProblem)(file.size)
    if (tooLarge) return refuse(tooLarge)
    return ok({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })
  } catch (error) {
    return refuse({ code: 'roster-unreadable', cause: diskCause(error) })
  }
}

/** Runs the reader on a thread of its own, which ends with the reading and takes its memory along. */
function readAside(bytes: Uint8Array, options: ReadOptions): Promise<Reply<Reading>> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Reply<Reading>>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Reply<Reading>>) => resolve(data)
    worker.onerror = ({ message }) => resolve(refuse({ code: 'unexpected', cause: message }))
    worker.postMessage([bytes, options])
  }).finally(() => worker.terminate())
}

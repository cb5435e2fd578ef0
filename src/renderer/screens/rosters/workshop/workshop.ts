import { topRollOf } from '@game/throw/throw'
import type { Refusal, RequestOf } from '@shared/contract'
import { excessOf, extentOf, MAX_MONSTERS } from '@game/roster/limits'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { t } from '@shared/translator'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useMessages } from '@renderer/app/stores/messages'
import { useRosters } from '@renderer/app/stores/rosters'
import { useHistory } from './history'
import { inventMonster, check, finish, sketchesOf, unfinishedIn, type Sketch } from './sketch'

interface Draft {
  readonly name: string
  readonly sketches: readonly Sketch[]
  /** Part of the history, so that an undo shows what it changed. */
  readonly position: number
}

const NO_DRAFT: Draft = { name: '', sketches: [], position: 0 }

/** The roster that is being edited. Nothing reaches the disk until it is saved. */
export const useWorkshop = defineStore('roster-workshop', () => {
  const messages = useMessages()
  const history = useHistory(NO_DRAFT)
  const { present: draft, canUndo, canRedo } = history
  const rosterId = ref<string>()
  const saved = shallowRef(draft.value)
  let nextId = 0

  const name = computed(() => draft.value.name)
  const sketches = computed(() => draft.value.sketches)
  const position = computed(() => draft.value.position)
  const chosen = computed(() => sketches.value[position.value])
  const unfinished = computed(() => unfinishedIn(sketches.value))
  const topRoll = computed(() => topRollOf(sketches.value.map((sketch) => check(sketch).monster)))
  const isUnsaved = computed(
    () => saved.value.sketches !== sketches.value || saved.value.name !== name.value,
  )

  /** Without an id, the first save makes a new roster. */
  function begin({ id, name, monsters }: RequestOf<'saveRoster'>): void {
    const sketches = monsters.length > 0 ? sketchesOf(monsters) : [inventMonster(0, [])]
    rosterId.value = id
    nextId = sketches.length
    saved.value = { name, sketches, position: 0 }
    history.reset(saved.value)
  }

  /** Lets go of the roster and its history. */
  function close(): void {
    rosterId.value = undefined
    saved.value = NO_DRAFT
    history.reset(NO_DRAFT)
  }

  const choose = (position: number): void => history.amend({ ...draft.value, position })
  const rename = (name: string): void => history.commit({ ...draft.value, name })

  /** What is typed into one field in a row is one step. */
  function change(changes: Partial<Sketch>, typedIn?: 'name' | 'strength'): void {
    if (!chosen.value) return
    const changed = sketches.value.with(position.value, { ...chosen.value, ...changes })
    const canGrow = changes.type ?? changes.evolvesInto
    const excess = canGrow && excessOf(extentOf(changed), extentOf(sketches.value))
    if (excess) return messages.refuse(excess)
    history.commit({ ...draft.value, sketches: changed }, typedIn)
  }

  /** Changes to any monsters, by id, as one step. Those that change nothing are no step. */
  function changeEach(changes: ReadonlyMap<number, Partial<Sketch>>): void {
    const changed = sketches.value.map((sketch) => {
      const next = changes.has(sketch.id) && { ...sketch, ...changes.get(sketch.id) }
      return next && JSON.stringify(next) !== JSON.stringify(sketch) ? next : sketch
    })
    if (changed.some((sketch, place) => sketch !== sketches.value[place]))
      history.commit({ ...draft.value, sketches: changed })
  }

  function add(): void {
    const position = sketches.value.length
    if (position >= MAX_MONSTERS)
      return messages.refuse({ code: 'roster-too-many', most: MAX_MONSTERS })
    const sketch = inventMonster(nextId++, sketches.value)
    history.commit({ ...draft.value, sketches: [...sketches.value, sketch], position })
    messages.announce(t('rosters.workshop.added', { name: sketch.name }))
  }

  function remove(): void {
    const left = sketches.value.toSpliced(position.value, 1)
    messages.announce(
      t('rosters.workshop.removed', { name: chosen.value?.name || t('rosters.workshop.nameless') }),
    )
    history.commit({
      ...draft.value,
      sketches: left,
      position: Math.min(position.value, left.length - 1),
    })
  }

  function step(direction: 'undo' | 'redo'): void {
    if (!(direction === 'undo' ? canUndo : canRedo).value) return
    history[direction]()
    messages.announce(t(`rosters.workshop.${direction}ne`))
  }

  /** Whether every monster is sound. If not, goes to the first that isn't. */
  function checkFinished(): boolean {
    const first = sketches.value.findIndex(({ id }) => unfinished.value.has(id))
    if (first < 0) return true
    choose(first)
    messages.toast(t('rosters.workshop.unfinished', { count: unfinished.value.size }), 'problem')
    return false
  }

  const save = oneAtATime(async (name: string): Promise<Refusal | undefined> => {
    const sent = { ...draft.value, name: name.trim() }
    const isNewName = sent.name !== draft.value.name
    const reply = await useRosters().save({
      id: rosterId.value,
      name,
      monsters: finish(sent.sketches),
    })
    if (!reply.ok) return reply.error
    rosterId.value = reply.value
    saved.value = sent
    // A name given while saving is no step, so undoing an edit must not take it back.
    history.rewrite((state) => (isNewName ? { ...state, name: sent.name } : state))
    return undefined
  })

  return {
    ...{
      rosterId,
      name,
      sketches,
      position,
      chosen,
      unfinished,
      topRoll,
      isUnsaved,
      canUndo,
      canRedo,
    },
    ...{ begin, close, choose, rename, change, changeEach, add, remove, step, checkFinished, save },
  }
})

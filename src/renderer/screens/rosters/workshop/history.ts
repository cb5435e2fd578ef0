import { computed, shallowRef } from 'vue'

const MOST_STEPS = 200

interface Timeline<State> {
  readonly past: readonly State[]
  readonly present: State
  readonly future: readonly State[]
  /** What made the present. */
  readonly gesture?: string
}

/** Undo and redo over states that never change. */
export function useHistory<State>(first: State) {
  const timeline = shallowRef<Timeline<State>>({ past: [], present: first, future: [] })

  /** Changes in a row with the same gesture, such as typing in one field, are one step. */
  function commit(next: State, gesture?: string): void {
    const { past, present, gesture: last } = timeline.value
    const continues = gesture !== undefined && gesture === last
    const kept = continues ? past : [...past.slice(1 - MOST_STEPS), present]
    timeline.value = { past: kept, present: next, future: [], gesture }
  }

  function undo(): void {
    const { past, present, future } = timeline.value
    const earlier = past.at(-1)
    if (earlier)
      timeline.value = { past: past.slice(0, -1), present: earlier, future: [present, ...future] }
  }

  function redo(): void {
    const {
      past,
      present,
      future: [later, ...future],
    } = timeline.value
    if (later) timeline.value = { past: [...past, present], present: later, future }
  }

  return {
    present: computed(() => timeline.value.present),
    canUndo: computed(() => timeline.value.past.length > 0),
    canRedo: computed(() => timeline.value.future.length > 0),
    commit,
    undo,
    redo,
    /** Changes the present without making a step, and ends any gesture. */
    amend(present: State): void {
      timeline.value = { ...timeline.value, present, gesture: undefined }
    },
    /** Changes every state, done or undone, so that no undo takes it back. Ends any gesture. */
    rewrite(change: (state: State) => State): void {
      const { past, present, future } = timeline.value
      timeline.value = {
        past: past.map(change),
        present: change(present),
        future: future.map(change),
      }
    },
    reset(present: State): void {
      timeline.value = { past: [], present, future: [] }
    },
  }
}

import { useMessages } from '@renderer/app/stores/messages'
import { MOST_PICTURES } from '@shared/pictures/limits'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Sketch } from '../workshop/sketch'
import { useWorkshop } from '../workshop/workshop'

/** Whose picture is being edited, which a button, a drop or a batch's report may ask for. */
export const usePictureDesk = defineStore('picture-desk', () => {
  const workshop = useWorkshop()
  const editing = shallowRef<{ readonly id: number; readonly photo?: File }>()

  /** Whether the roster may have pictures for these too. If not, the player is told. */
  function hasRoomFor(owners: readonly Sketch[], files = owners.length): boolean {
    const all = new Set([...workshop.sketches.filter(({ picture }) => picture), ...owners])
    const fits = Math.max(all.size, files) <= MOST_PICTURES
    if (!fits) useMessages().refuse({ code: 'too-many-pictures', most: MOST_PICTURES })
    return fits
  }

  function edit(sketch: Sketch, photo?: File): void {
    if (!sketch.picture && !hasRoomFor([sketch])) return
    workshop.choose(workshop.sketches.indexOf(sketch))
    editing.value = { id: sketch.id, photo }
  }

  return { editing, hasRoomFor, edit }
})

<script setup lang="ts">
import { Images } from '@lucide/vue'
import { topLayer } from '@renderer/input/layers'
import GameButton from '@renderer/ui/GameButton.vue'
import { t } from '@shared/translator'
import { useDropZone } from '@vueuse/core'
import { computed, onUnmounted, shallowRef } from 'vue'
import type { Sketch } from '../workshop/sketch'
import { useWorkshop } from '../workshop/workshop'
import { pairUp, type Pairing } from './batch'
import BatchDialog from './BatchDialog.vue'
import { usePhotoChooser } from './choose-photos'
import { usePictureDesk } from './desk'
import PictureDialog from './PictureDialog.vue'

const workshop = useWorkshop()
const desk = usePictureDesk()
const pairing = shallowRef<Pairing>()
const edited = computed(() => workshop.sketches.find(({ id }) => id === desk.editing?.id))

/** One photo opens the editor: for the monster that it fell on or names, or else the chosen one. */
function take(photos: File[], target?: Sketch): void {
  const paired = pairUp(photos, workshop.sketches)
  const owners = paired.pairs.map(({ owner }) => owner)
  if (photos.length > 1) {
    if (desk.hasRoomFor(owners, photos.length)) pairing.value = paired
    return
  }
  const owner = target ?? owners[0] ?? workshop.chosen
  if (owner) desk.edit(owner, photos[0])
}

const choose = usePhotoChooser(true, take)

function sketchUnder({ target }: DragEvent): Sketch | undefined {
  if (!(target instanceof Element)) return undefined
  if (target.closest('.side')) return workshop.chosen
  const row = target.closest<HTMLElement>('[data-sketch]')
  return workshop.sketches.find(({ id }) => String(id) === row?.dataset.sketch)
}

const { isOverDropZone } = useDropZone(document.body, (photos, event) => {
  if (!photos?.length) return
  if (edited.value) desk.edit(edited.value, photos[0])
  else if (!topLayer.value) take(photos, sketchUnder(event))
})

onUnmounted(() => (desk.editing = undefined))
</script>

<!-- The button for many pictures, and what happens to any that are dropped on the workshop. -->
<template>
  <GameButton
    class="many"
    size="small"
    :icon="Images"
    :label="t('pictures.many')"
    @click="choose"
    >{{ t('pictures.many') }}</GameButton
  >
  <p v-if="isOverDropZone && !topLayer" class="panel hint">{{ t('pictures.dropHint') }}</p>
  <BatchDialog v-if="pairing" :pairing="pairing" @close="pairing = undefined" />
  <PictureDialog
    v-if="edited"
    :sketch="edited"
    :photo="desk.editing?.photo"
    @close="desk.editing = undefined"
  />
</template>

<style scoped>
.many {
  flex: auto;
}

@container style(--large-text: true) {
  /* A line of its own would leave the list of monsters no room. */
  .many {
    flex: none;
  }

  .many :deep(.words) {
    display: none;
  }
}

.hint {
  position: fixed;
  z-index: 1;
  bottom: var(--gap-large);
  left: 50%;
  translate: -50%;
  pointer-events: none;
}
</style>

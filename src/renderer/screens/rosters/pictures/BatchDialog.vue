<script setup lang="ts">
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import { useMessages } from '@renderer/app/stores/messages'
import { focusFirst } from '@renderer/input/focus'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { joinSentences, t } from '@shared/translator'
import { computed, nextTick, onMounted, shallowRef, watch } from 'vue'
import { check } from '../workshop/sketch'
import { useWorkInHand } from '../workshop/work-in-hand'
import { useWorkshop } from '../workshop/workshop'
import { useBatch, type Pairing } from './batch'
import { usePictureDesk } from './desk'
import SortingDialog from './SortingDialog.vue'

/** How many times a screen reader is told of the progress. */
const MILESTONES = 5

const { pairing } = defineProps<{ pairing: Pairing }>()
const emit = defineEmits<{ close: [] }>()

const desk = usePictureDesk()
const workshop = useWorkshop()
const { added, unused, done, left, isOver, run, stop, adopt } = useBatch(pairing)
const total = pairing.pairs.length
const progress = computed(() => t('pictures.batch.progress', { done: done.value, total }))

const summary = computed(() => {
  const count = t('pictures.batch.added', { count: added.value.length })
  return left.value > 0
    ? joinSentences(count, t('pictures.batch.stopped', { count: left.value }))
    : count
})

/** As the monsters are now, since a picture may have been adjusted. */
const matched = computed(() => {
  const photos = new Map(added.value.map(({ owner, photo }) => [owner.id, photo]))
  return workshop.sketches.flatMap((sketch) => {
    const photo = photos.get(sketch.id)
    return photo ? [{ sketch, photo }] : []
  })
})

const strays = computed(() => unused.value.filter(({ isStray }) => isStray))
const sorted = shallowRef<readonly File[]>()

async function stopSorting(): Promise<void> {
  sorted.value = undefined
  // The button that began it may be gone.
  await nextTick()
  focusFirst()
}

watch(
  () => Math.floor((MILESTONES * done.value) / total),
  () => left.value > 0 && useMessages().announce(progress.value),
)
useWorkInHand(() => !isOver.value)
onMounted(run)
</script>

<template>
  <GameDialog
    v-if="!isOver"
    key="progress"
    :title="t('pictures.batch.title')"
    :close-label="t('pictures.batch.stop')"
    @close="stop"
  >
    <progress
      :value="done"
      :max="total"
      :aria-label="t('pictures.batch.title')"
      :aria-valuetext="progress"
    />
    <p aria-hidden="true">{{ progress }}</p>
    <p class="note">{{ t('pictures.batch.stopHint') }}</p>
  </GameDialog>
  <GameDialog
    v-else
    key="report"
    roomy
    cautious
    :title="t('pictures.batch.reportTitle')"
    :description="summary"
    :close-label="t('pictures.batch.done')"
    @close="emit('close')"
  >
    <div class="stack scrolls report">
      <p>{{ summary }}</p>
      <template v-if="unused.length > 0">
        <h3>{{ t('pictures.batch.unused', { count: unused.length }) }}</h3>
        <GameButton
          v-if="strays.length > 0"
          tone="sky"
          size="small"
          @click="sorted = strays.map(({ photo }) => photo)"
        >
          {{ t('pictures.sorting.begin', { count: strays.length }) }}
        </GameButton>
        <ul>
          <li v-for="({ photo, reason }, at) in unused" :key="at" class="well">
            <strong class="typed" translate="no">{{ photo.name }}</strong>
            <p class="note">{{ reason() }}</p>
          </li>
        </ul>
      </template>
      <template v-if="matched.length > 0">
        <h3>{{ t('pictures.batch.matched') }}</h3>
        <ul>
          <li v-for="{ sketch, photo } in matched" :key="sketch.id" class="match">
            <PortraitFrame :monster="check(sketch).monster" />
            <div>
              <strong class="typed">{{ sketch.name }}</strong>
              <p class="note typed" translate="no">{{ photo.name }}</p>
            </div>
            <GameButton
              size="small"
              :label="t('pictures.batch.adjustFor', { name: sketch.name })"
              @click="desk.edit(sketch, photo)"
            >
              {{ t('pictures.batch.adjust') }}
            </GameButton>
          </li>
        </ul>
      </template>
    </div>
  </GameDialog>
  <SortingDialog v-if="sorted" :photos="sorted" @matched="adopt" @close="stopSorting" />
</template>

<style scoped>
progress {
  width: 100%;
  height: 1.1rem;
  overflow: hidden;
  border: var(--line) solid var(--outline);
  border-radius: 1rem;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--paper-raised);
}

progress::-webkit-progress-value {
  background: var(--leaf);
}

.report > * {
  flex: none;
}

.report,
ul {
  gap: var(--gap-small);
  overflow-wrap: anywhere;
}

ul {
  display: grid;
}

.match {
  display: grid;
  grid-template-columns: calc(4 * var(--unscaled)) minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--gap);
}
</style>

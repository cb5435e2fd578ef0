<script setup lang="ts">
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useMessages } from '@renderer/app/stores/messages'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Art } from '@renderer/art/bitmap-cache'
import { pictureSvg } from '@renderer/art/pictures/picture-svg'
import FieldProblem from '@renderer/ui/FieldProblem.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { refusalText, t } from '@shared/translator'
import { computed, ref, shallowRef } from 'vue'
import MonsterFinder from '../workshop/MonsterFinder.vue'
import type { Sketch } from '../workshop/sketch'
import { useWorkshop } from '../workshop/workshop'
import type { Pair } from './batch'
import { usePictureDesk } from './desk'
import { keepPicture } from './keep'
import { useLivePreview } from './live-preview'
import { USUAL_TREATMENT } from './treatment'

const { photos } = defineProps<{ photos: readonly File[] }>()
const emit = defineEmits<{ matched: [pair: Pair]; close: [] }>()

const messages = useMessages()
const workshop = useWorkshop()
const place = ref(0)
const search = ref('')
const photo = computed(() => photos[place.value])
const { outcome, latest } = useLivePreview(photo, shallowRef(USUAL_TREATMENT))

const progress = computed(() =>
  t('pictures.sorting.progress', {
    file: photo.value?.name ?? '',
    number: place.value + 1,
    total: photos.length,
  }),
)
const cutOut = computed((): Art | undefined => {
  if (!outcome.value?.ok) return undefined
  const { webp } = outcome.value.value
  return { key: crypto.randomUUID(), svg: () => pictureSvg(webp) }
})

const hasPicture = ({ picture }: Sketch): boolean => picture !== undefined
/** Those without a picture come first, and keep their places as they get one. */
const pictured = new Set(workshop.sketches.filter(hasPicture).map(({ id }) => id))
const candidates = computed(() =>
  workshop.sketches.toSorted((one, other) => +pictured.has(one.id) - +pictured.has(other.id)),
)

function next(): void {
  if (place.value + 1 === photos.length) return emit('close')
  place.value++
  search.value = ''
  messages.announce(progress.value)
}

const giveTo = oneAtATime(async (owner: Sketch): Promise<void> => {
  const given = photo.value
  const developed = await latest()
  if (!given || given !== photo.value || !developed || !messages.accept(developed)) return
  if (!usePictureDesk().hasRoomFor([owner])) return
  const kept = await keepPicture(developed.value)
  if (!messages.accept(kept)) return
  workshop.changeEach(new Map([[owner.id, { picture: kept.value }]]))
  messages.announce(t('pictures.editor.used', { name: owner.name }))
  emit('matched', { photo: given, owner })
  next()
})
</script>

<!-- Goes through photos whose names say nothing, such as a camera's, with one press for each. -->
<template>
  <GameDialog
    wide
    :title="t('pictures.sorting.title')"
    :description="progress"
    :close-label="t('pictures.batch.stop')"
    @close="emit('close')"
  >
    <div class="sorting">
      <div class="stack photo">
        <div class="mount">
          <ArtImage v-if="cutOut" :art="cutOut" />
          <p v-else-if="!outcome">{{ t('pictures.editor.working') }}</p>
        </div>
        <p class="typed">{{ progress }}</p>
        <FieldProblem :text="outcome?.ok === false ? refusalText(outcome.error) : undefined" />
      </div>
      <div class="stack owners">
        <MonsterFinder
          v-model:search="search"
          :sketches="candidates"
          :is-chosen="hasPicture"
          :none-found="t('pictures.sorting.noneFound')"
          @press="giveTo"
        />
      </div>
    </div>
    <template #actions>
      <GameButton data-repeatable @click="next">{{ t('pictures.sorting.skip') }}</GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.sorting.sorting {
  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / calc(13 * var(--unscaled)) minmax(0, 1fr);
  gap: var(--gap);
  min-height: 0;
}

.photo {
  gap: var(--gap-small);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
}

.mount {
  flex: none;
  aspect-ratio: 1;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--sky) 50%, var(--cream));
}

.mount p {
  padding: var(--gap-small);
  color: var(--ink);
}

.owners {
  min-height: 0;
}
</style>

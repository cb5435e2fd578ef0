<script setup lang="ts">
import { ArrowLeftRight, FolderOpen, RotateCw, Trash2 } from '@lucide/vue'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useMessages } from '@renderer/app/stores/messages'
import { lostPictures } from '@renderer/art/pictures/lost'
import FieldProblem from '@renderer/ui/FieldProblem.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import GameSlider from '@renderer/ui/GameSlider.vue'
import GameSwitch from '@renderer/ui/GameSwitch.vue'
import { refusalText, t } from '@shared/translator'
import { computed, shallowRef, toRef, watch } from 'vue'
import { check, type Sketch } from '../workshop/sketch'
import { useWorkshop } from '../workshop/workshop'
import { usePhotoChooser } from './choose-photos'
import { usePictureDesk } from './desk'
import { keepPicture } from './keep'
import { useLivePreview } from './live-preview'
import PicturePreview from './PicturePreview.vue'
import { USUAL_TREATMENT, type Treatment } from './treatment'

const { sketch, photo } = defineProps<{ sketch: Sketch; photo?: File }>()
const emit = defineEmits<{ close: [] }>()

const messages = useMessages()
const workshop = useWorkshop()
const treatment = shallowRef(USUAL_TREATMENT)
watch(
  () => photo,
  () => (treatment.value = USUAL_TREATMENT),
)
const { outcome, latest } = useLivePreview(
  toRef(() => photo),
  treatment,
)
const choose = usePhotoChooser(false, ([chosen]) => usePictureDesk().edit(sketch, chosen))

const name = computed(() => sketch.name || t('rosters.workshop.nameless'))
const developed = computed(() => (outcome.value?.ok ? outcome.value.value : undefined))
const refusal = computed(() => (outcome.value?.ok === false ? outcome.value.error : undefined))
/** A photo in which nothing was found may still be saved by the slider. */
const canTreat = computed(() => developed.value || refusal.value?.code === 'photo-blank')
const problem = computed(() => {
  if (refusal.value) return refusalText(refusal.value)
  return !photo && lostPictures.has(sketch.picture ?? '') ? t('pictures.lost') : undefined
})

const treat = (changes: Partial<Treatment>) =>
  (treatment.value = { ...treatment.value, ...changes })

function turn(): void {
  const { quarterTurns, isFlipped } = treatment.value
  // The flip comes after the turn, and would make it run backwards.
  treat({ quarterTurns: (quarterTurns + (isFlipped ? 3 : 1)) % 4 })
  messages.announce(t('pictures.editor.turned'))
}

function flip(): void {
  treat({ isFlipped: !treatment.value.isFlipped })
  messages.announce(t('pictures.editor.flipped'))
}

function finishWith(picture: string | undefined): void {
  workshop.change({ picture })
  messages.announce(t(`pictures.editor.${picture ? 'used' : 'removed'}`, { name: name.value }))
  emit('close')
}

const use = oneAtATime(async (): Promise<void> => {
  const result = await latest()
  if (!result?.ok) return
  const kept = await keepPicture(result.value)
  if (messages.accept(kept)) finishWith(kept.value)
})
</script>

<template>
  <GameDialog
    wide
    :title="t('pictures.editor.title', { name })"
    :close-label="t('pictures.editor.cancel')"
    @close="emit('close')"
  >
    <div class="scrolls editor">
      <PicturePreview
        :monster="check(sketch).monster"
        :webp="developed?.webp"
        :class="{ waits: photo && !developed }"
      />
      <div class="stack tools">
        <FieldProblem :text="problem" />
        <p v-if="photo && !outcome" role="status">{{ t('pictures.editor.working') }}</p>
        <template v-else-if="!canTreat">
          <p>{{ t('pictures.editor.invite') }}</p>
          <p class="note">{{ t('pictures.editor.advice') }}</p>
        </template>
        <div class="row">
          <GameButton
            :tone="photo ? 'plain' : 'sun'"
            size="small"
            :icon="FolderOpen"
            data-autofocus
            @click="choose"
          >
            {{ t(`pictures.editor.${photo ? 'chooseAnother' : 'choose'}`) }}
          </GameButton>
          <GameButton
            v-if="sketch.picture && !photo"
            size="small"
            :icon="Trash2"
            @click="finishWith(undefined)"
          >
            {{ t('pictures.editor.remove') }}
          </GameButton>
        </div>
        <template v-if="canTreat">
          <p v-if="developed?.hasTransparency" class="note">
            {{ t('pictures.editor.ownTransparency') }}
          </p>
          <template v-else>
            <GameSwitch
              :label="t('pictures.editor.removesPaper')"
              :model-value="treatment.removesPaper"
              @update:model-value="treat({ removesPaper: $event })"
            />
            <div v-if="treatment.removesPaper">
              <GameSlider
                :label="t('pictures.editor.removal')"
                :model-value="treatment.removal"
                @update:model-value="treat({ removal: $event })"
              />
              <p class="note">{{ t('pictures.editor.removalHint') }}</p>
            </div>
          </template>
          <div class="row">
            <GameButton size="small" :icon="RotateCw" data-repeatable @click="turn">{{
              t('pictures.editor.turn')
            }}</GameButton>
            <GameButton size="small" :icon="ArrowLeftRight" data-repeatable @click="flip">{{
              t('pictures.editor.flip')
            }}</GameButton>
          </div>
          <p class="note">{{ t('pictures.editor.facing') }}</p>
        </template>
      </div>
    </div>
    <template #actions>
      <GameButton v-if="photo" tone="leaf" :waiting="!developed" @click="use">
        {{ t('pictures.editor.use') }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.editor {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
  align-items: start;
  gap: var(--gap-large);
}

/* It stays in view while the slider beside it scrolls. */
.editor > :first-child {
  position: sticky;
  top: 0;
}

.waits {
  opacity: 0.35;
}

.tools {
  gap: var(--gap-small);
}

@container style(--large-text: true) {
  .editor {
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  }
}
</style>

<script setup lang="ts">
import { fitsDescription, MAX_DESCRIPTION_LENGTH, tidyDescription } from '@game/roster/description'
import { charactersOf } from '@game/trainer/name'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import MonsterDescription from '@renderer/components/monster/MonsterDescription.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import DraftDialog from './DraftDialog.vue'
import { check, type Sketch } from './sketch'
import { useWorkshop } from './workshop'

const { sketch } = defineProps<{ sketch: Sketch }>()
const emit = defineEmits<{ close: [] }>()

const workshop = useWorkshop()
const typed = ref(sketch.description ?? '')
const description = computed(() => tidyDescription(typed.value))
const fits = computed(() => fitsDescription(description.value))
const isChanged = computed(() => description.value !== (sketch.description ?? ''))

function keep(): void {
  if (!fits.value) return
  if (isChanged.value) workshop.change({ description: description.value })
  emit('close')
}
</script>

<template>
  <DraftDialog
    :title="
      t('designer.description.title', { name: sketch.name || t('rosters.workshop.nameless') })
    "
    :changed="isChanged"
    roomy
    @close="emit('close')"
  >
    <form novalidate @submit.prevent="keep">
      <TextField
        v-model="typed"
        :label="t('designer.description.label')"
        :problem="
          fits ? undefined : t('designer.description.tooLong', { most: MAX_DESCRIPTION_LENGTH })
        "
        autofocus
      />
    </form>
    <div v-if="fits" class="well sample">
      <PortraitFrame :monster="check(sketch).monster" live outlined />
      <div>
        <MonsterDescription :text="description || t('designer.description.hint')" />
        <p class="note">
          {{
            t('designer.description.left', {
              count: MAX_DESCRIPTION_LENGTH - charactersOf(description).length,
            })
          }}
        </p>
      </div>
    </div>
    <template #actions>
      <GameButton tone="sun" :waiting="!fits" @click="keep">{{
        t('designer.description.keep')
      }}</GameButton>
    </template>
  </DraftDialog>
</template>

<style scoped>
.sample {
  display: grid;
  grid-template-columns: calc(8 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap);
}
</style>

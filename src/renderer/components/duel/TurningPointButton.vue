<script setup lang="ts">
import type { TurningPoint } from '@game/duel/turning-point'
import { History } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { t } from '@shared/translator'
import GameButton, { type Tone } from '@renderer/ui/GameButton.vue'
import { afterFrame } from '@renderer/ui/motion/after-frame'
import TurningPointDialog from './TurningPointDialog.vue'

const { find } = defineProps<{ find: () => TurningPoint | null; tone: Tone }>()
const emit = defineEmits<{ retry: [point: TurningPoint] }>()

const isSearching = ref(false)
/** Undefined while the dialog is shut. */
const point = shallowRef<TurningPoint | null>()

/** The search holds the page for a moment, so the button says so first. */
async function lookBack(): Promise<void> {
  isSearching.value = true
  await afterFrame()
  point.value = find()
  isSearching.value = false
}
</script>

<template>
  <GameButton :tone="tone" :icon="History" @click="lookBack">
    {{ t(isSearching ? 'duel.turningPoint.searching' : 'duel.turningPoint.ask') }}
  </GameButton>
  <TurningPointDialog
    v-if="point !== undefined"
    :point="point"
    @retry="point && emit('retry', point)"
    @close="point = undefined"
  />
</template>

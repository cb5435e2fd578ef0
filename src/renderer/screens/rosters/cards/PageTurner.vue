<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import GameButton from '@renderer/ui/GameButton.vue'

const { count } = defineProps<{ count: number; text: string; earlier: string; later: string }>()
const place = defineModel<number>({ required: true })

const turn = (by: number): void => void (place.value = (place.value + by + count) % count)
</script>

<template>
  <div class="turner">
    <GameButton
      size="small"
      :icon="ChevronLeft"
      :label="earlier"
      data-repeatable
      @click="turn(-1)"
    />
    <p aria-live="polite">{{ text }}</p>
    <GameButton size="small" :icon="ChevronRight" :label="later" data-repeatable @click="turn(1)" />
  </div>
</template>

<style scoped>
.turner {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--gap-small);
  text-align: center;
}
</style>

<script setup lang="ts">
import type { RunView } from '@game/gauntlet/view-types'
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import TrailGuide from './TrailGuide.vue'

defineProps<{ run: RunView }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <GameDialog :title="t('gauntlet.map.title')" wide @close="emit('close')">
    <TrailGuide class="whole" :run="run" />
  </GameDialog>
</template>

<style scoped>
.guide.whole {
  --room: 12rem;

  height: 100%;
}

@container style(--large-text: true) {
  .guide.whole {
    flex: none;
    height: calc(100cqh - 7rem);
  }
}
</style>

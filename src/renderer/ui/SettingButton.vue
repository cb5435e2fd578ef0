<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { t } from '@shared/translator'
import GameButton, { type Tone } from './GameButton.vue'

defineProps<{ label: string; value: string; tone?: Tone }>()
</script>

<!-- Shows a choice, and opens the dialog that changes it. -->
<template>
  <GameButton class="setting" size="small" :tone="tone">
    <span class="pair">
      <span class="label">{{ t('rosters.setting', { label }) }}</span>
      <span class="value" dir="auto"
        ><slot>{{ value }}</slot></span
      >
    </span>
    <ChevronRight aria-hidden="true" />
  </GameButton>
</template>

<style scoped>
.setting {
  width: 100%;
  min-width: 0;
}

.setting :deep(.words) {
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--gap-small);
}

.pair {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  column-gap: var(--gap-small);
  min-width: 0;
}

.label {
  flex: none;
  font-weight: 400;
}

.value {
  flex: auto;
  overflow: hidden;
  line-height: 1.4;
  text-align: right;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.value :deep(.typed) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.value > :deep(*) {
  max-width: 100%;
}
</style>

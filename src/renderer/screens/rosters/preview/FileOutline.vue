<script setup lang="ts">
import type { Column } from '@shared/roster-files/reading'
import { t } from '@shared/translator'
import { wording } from '../wording'
import ReadingWell from './ReadingWell.vue'

defineProps<{ available: readonly Column[] }>()
</script>

<template>
  <ReadingWell :heading="t('rosters.preview.outline')">
    <dl>
      <template v-for="({ example }, column) in available" :key="column">
        <dt class="typed">
          <strong>{{ wording.column(available, column) }}</strong>
        </dt>
        <dd class="typed">{{ example }}</dd>
      </template>
    </dl>
  </ReadingWell>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.2rem var(--gap);
}
</style>

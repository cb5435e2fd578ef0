<script setup lang="ts">
import { TriangleAlert, Wrench } from '@lucide/vue'
import type { BadRow } from '@shared/roster-files/reading'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { wording } from '../wording'
import FindingRow from './FindingRow.vue'
import { suggestedFixes } from './findings'
import { usePreview } from './preview'

defineProps<{
  row: BadRow
  /** With this one, the rows whose suggestions can all be taken at once. */
  alike: readonly BadRow[]
}>()
const emit = defineEmits<{ open: [] }>()

const accept = (rows: readonly BadRow[]) => usePreview().mend(suggestedFixes(rows))
</script>

<template>
  <FindingRow :icon="TriangleAlert" :text="wording.namedBadRow(row)" is-problem>
    <template v-if="row.suggestion">
      <GameButton size="small" tone="leaf" @click="accept([row])">
        {{ t('rosters.preview.use', { value: row.suggestion.value }) }}
      </GameButton>
      <GameButton v-if="alike.length > 1" size="small" tone="leaf" @click="accept(alike)">
        {{ t('rosters.preview.mendAll', { count: alike.length }) }}
      </GameButton>
    </template>
    <GameButton
      size="small"
      :tone="row.suggestion ? 'plain' : 'coral'"
      :icon="Wrench"
      :label="t('rosters.preview.fixLine', { line: row.line })"
      @click="emit('open')"
    >
      {{ t('rosters.preview.fix') }}
    </GameButton>
  </FindingRow>
</template>

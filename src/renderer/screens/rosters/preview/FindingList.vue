<script setup lang="ts">
import { Lightbulb, TriangleAlert, Wrench } from '@lucide/vue'
import type { BadRow, Reading } from '@shared/roster-files/reading'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { wording } from '../wording'
import FixDialog from './FixDialog.vue'
import ReadingWell from './ReadingWell.vue'

const PAGE = 100

const { reading } = defineProps<{ reading: Reading; heading: string }>()

const list = useTemplateRef('list')
const fixing = shallowRef<BadRow>()
const shown = ref(PAGE)
const badRows = computed(() => reading.badRows.slice(0, shown.value))
const notes = computed(() => reading.notes.slice(0, shown.value - badRows.value.length))
const left = computed(() => reading.badRows.length + reading.notes.length - shown.value)

async function showMore(): Promise<void> {
  shown.value += PAGE
  await nextTick()
  list.value?.focus()
}
</script>

<template>
  <ReadingWell ref="list" :heading="heading">
    <ul>
      <li v-for="row in badRows" :key="`row ${row.line}`" class="problem">
        <TriangleAlert aria-hidden="true" />
        <span class="typed">{{ wording.badRow(row) }}</span>
        <GameButton
          size="small"
          tone="coral"
          :icon="Wrench"
          :label="t('rosters.preview.fixLine', { line: row.line })"
          @click="fixing = row"
        >
          {{ t('rosters.preview.fix') }}
        </GameButton>
      </li>
      <li v-for="(note, index) in notes" :key="index">
        <Lightbulb aria-hidden="true" />
        <span class="typed">{{ wording.note(note) }}</span>
      </li>
    </ul>
    <GameButton v-if="left > 0" size="small" @click="showMore">
      {{ t('rosters.preview.more', { count: left }) }}
    </GameButton>
    <p v-if="badRows.length + notes.length === 0 && reading.monsters.length > 0">
      {{ t('rosters.preview.allWell') }}
    </p>
  </ReadingWell>
  <FixDialog v-if="fixing" :row="fixing" @close="fixing = undefined" />
</template>

<style scoped>
li {
  display: flex;
  align-items: start;
  gap: var(--gap-small);
  margin-bottom: var(--gap-small);
}

.typed {
  flex: 1;
}
</style>

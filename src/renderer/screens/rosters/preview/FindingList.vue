<script setup lang="ts">
import { Check, Info, Pencil, Undo2 } from '@lucide/vue'
import type { Reading } from '@shared/roster-files/reading'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import FindingGroup from './FindingGroup.vue'
import FindingRow from './FindingRow.vue'
import { firstReranked, noteGroups, problemGroups } from './findings'
import FixDialog from './FixDialog.vue'
import NoteRow from './NoteRow.vue'
import { usePreview } from './preview'
import ProblemRow from './ProblemRow.vue'
import ReadingWell from './ReadingWell.vue'

const { reading } = defineProps<{ reading: Reading; heading: string }>()

const preview = usePreview()
const list = useTemplateRef('list')
const opened = ref<number>()
const problems = computed(() => problemGroups(reading.badRows))
const notes = computed(() => noteGroups(reading.notes))
const reranked = computed(() => firstReranked(reading.monsters))
const fixedLines = computed(() =>
  Object.keys(preview.options.fixes ?? {})
    .map(Number)
    .filter((line) => reading.sources[line]),
)
const source = computed(() => reading.sources[opened.value ?? 0])

// A button that mends something goes with it, or comes to mean another row.
watch(
  () => reading,
  () => list.value?.holdFocus(),
)
</script>

<template>
  <ReadingWell ref="list" :heading="heading">
    <template #action>
      <GameButton v-if="preview.canUndo" size="small" :icon="Undo2" @click="preview.undo">
        {{ t('rosters.workshop.undo') }}
      </GameButton>
    </template>
    <FindingGroup
      v-for="[kind, rows] in problems"
      :key="kind"
      v-slot="{ item, isFirst }"
      :items="rows"
    >
      <ProblemRow :row="item" :alike="isFirst ? rows : []" @open="opened = item.line" />
    </FindingGroup>
    <FindingGroup
      v-for="[kind, alike] in notes"
      :key="kind"
      v-slot="{ item, isFirst }"
      :items="alike"
    >
      <NoteRow :note="item" :is-first="isFirst" @open="opened = item.line" />
    </FindingGroup>
    <FindingGroup v-if="reranked" v-slot="{ item }" :items="[reranked]">
      <FindingRow :icon="Info" :text="t('rosters.preview.reranked', item)" />
    </FindingGroup>
    <FindingGroup v-if="fixedLines.length > 0" v-slot="{ item: line }" :items="fixedLines">
      <FindingRow :icon="Check" :text="t('rosters.preview.fixed', { line })">
        <GameButton
          size="small"
          :icon="Pencil"
          :label="t('rosters.preview.reopenLine', { line })"
          @click="opened = line"
        />
      </FindingRow>
    </FindingGroup>
    <p v-else-if="problems.size + notes.size === 0 && !reranked && reading.monsters.length > 0">
      {{ t('rosters.preview.allWell') }}
    </p>
  </ReadingWell>
  <FixDialog
    v-if="opened && source"
    :line="opened"
    :source="source"
    :reading="reading"
    @close="opened = undefined"
  />
</template>

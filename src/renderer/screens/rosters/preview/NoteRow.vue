<script setup lang="ts">
import { CircleQuestionMark, Info, Pencil } from '@lucide/vue'
import type { Conversion, Note } from '@shared/roster-files/reading'
import { computed } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { wording } from '../wording'
import FindingRow from './FindingRow.vue'
import { isQuestion } from './findings'
import { usePreview } from './preview'

const CONVERSIONS: Partial<Record<Note['code'], Conversion>> = {
  translated: 'type',
  scaled: 'strength',
  'rarity-scale': 'rarity',
}

/** The notes that the player may answer by typing something else in the row. */
const EDITABLE: readonly Note['code'][] = [
  'giant',
  'first-type',
  'type-remark',
  'numbered',
  'unreadable',
  'line-break',
  'thousands',
  'blank-part',
  'blank-rarity',
  'unknown-evolution',
  'cycle',
  'long-description',
  'unknown-signature',
  'unknown-trick',
]

const { note, isFirst } = defineProps<{ note: Note; isFirst: boolean }>()
const emit = defineEmits<{ open: [] }>()

const preview = usePreview()
const conversion = computed(() => (isFirst ? CONVERSIONS[note.code] : undefined))
</script>

<template>
  <FindingRow :icon="isQuestion(note) ? CircleQuestionMark : Info" :text="wording.note(note)">
    <GameButton v-if="'fixes' in note" size="small" tone="leaf" @click="preview.mend(note.fixes)">
      {{
        t('rosters.preview.useOn', { value: note.result, count: Object.keys(note.fixes).length })
      }}
    </GameButton>
    <GameButton
      v-else-if="note.code === 'unknown-header'"
      size="small"
      @click="preview.chooseHeader(false)"
    >
      {{ t('rosters.preview.notHeadings') }}
    </GameButton>
    <GameButton v-else-if="conversion" size="small" @click="preview.convert(conversion, false)">
      {{ t('rosters.preview.keepTyped') }}
    </GameButton>
    <GameButton
      v-else-if="EDITABLE.includes(note.code)"
      size="small"
      :icon="Pencil"
      :label="t('rosters.preview.editLine', { line: note.line })"
      @click="emit('open')"
    />
  </FindingRow>
</template>

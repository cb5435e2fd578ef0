<script setup lang="ts">
import { TOUCH_FIELDS, type Conversion, type Reading } from '@shared/roster-files/reading'
import { computed } from 'vue'
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import GameSwitch from '@renderer/ui/GameSwitch.vue'
import ColumnButton from './ColumnButton.vue'
import { usePreview } from './preview'

const OTHER_FIELDS = ['form', ...TOUCH_FIELDS] as const

const { reading } = defineProps<{ reading: Reading }>()
const emit = defineEmits<{ close: [] }>()

const preview = usePreview()

/** Only those that would make a difference to this file. */
const conversions = computed(() => {
  const { scales, notes, badRows } = reading
  const kinds = new Set([...notes.map(({ code }) => code), ...badRows.map(({ fault }) => fault)])
  const all: [Conversion, isOn: boolean, couldHelp: boolean][] = [
    ['strength', scales.strengthFactor > 1, kinds.has('bad-strength')],
    ['rarity', scales.mapsRarities, kinds.has('bad-rarity')],
    ['type', kinds.has('translated'), false],
  ]
  return all.flatMap(([conversion, isOn, couldHelp]) => {
    const chosen = preview.options.convert?.[conversion]
    return isOn || couldHelp || chosen !== undefined ? { conversion, isOn: chosen ?? isOn } : []
  })
})
</script>

<template>
  <GameDialog
    :title="t('rosters.preview.choices')"
    :close-label="t('rosters.done')"
    roomy
    @close="emit('close')"
  >
    <!-- The keys of a JSON list are on no line, and are always its headings. -->
    <GameSwitch
      v-if="reading.firstRow.line > 0"
      :model-value="preview.options.header ?? reading.firstRow.isHeader"
      :label="t('rosters.preview.hasHeadings', { line: reading.firstRow.line })"
      @update:model-value="preview.chooseHeader"
    />
    <GameSwitch
      v-for="{ conversion, isOn } in conversions"
      :key="conversion"
      :model-value="isOn"
      :label="t(`rosters.preview.convert.${conversion}`)"
      @update:model-value="preview.convert(conversion, $event)"
    />
    <h3>{{ t('rosters.preview.otherColumns') }}</h3>
    <div class="fields">
      <ColumnButton v-for="field in OTHER_FIELDS" :key="field" :field="field" :reading="reading" />
    </div>
  </GameDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
  gap: 0.3rem var(--gap-small);
}
</style>

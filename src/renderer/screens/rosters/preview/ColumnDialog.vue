<script setup lang="ts">
import { NEEDED_FIELDS, type Field, type Reading } from '@shared/roster-files/reading'
import { shallowRef } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import OptionTile from '@renderer/ui/OptionTile.vue'
import TileGrid from '../TileGrid.vue'
import { wording } from '../wording'
import { usePreview } from './preview'

const { field, reading } = defineProps<{ field: Field; reading: Reading }>()
const emit = defineEmits<{ close: [] }>()

const isSum = field === 'strength'
const isOptional = NEEDED_FIELDS.every((needed) => needed !== field)
const chosen = shallowRef(reading.columns[field])

function use(columns: readonly number[]): void {
  void usePreview().chooseColumns(field, columns)
  emit('close')
}

function press(column: number): void {
  if (!isSum) return use([column])
  const others = chosen.value.filter((other) => other !== column)
  chosen.value = chosen.value.includes(column) ? others : [...others, column]
}
</script>

<template>
  <GameDialog
    :title="t('rosters.preview.whichColumn', { field: t(`rosters.fields.${field}`) })"
    :close-label="t('common.cancel')"
    wide
    @close="emit('close')"
  >
    <p v-if="isSum">{{ t('rosters.preview.sumHint') }}</p>
    <TileGrid>
      <OptionTile
        v-if="isOptional"
        :title="t('rosters.preview.none')"
        :chosen="chosen.length === 0"
        @click="use([])"
      />
      <OptionTile
        v-for="({ example }, column) in reading.available"
        :key="column"
        :title="wording.column(reading.available, column)"
        :detail="example"
        :chosen="chosen.includes(column)"
        @click="press(column)"
      />
    </TileGrid>
    <template v-if="isSum" #actions>
      <GameButton tone="sun" @click="use(chosen)">{{ t('rosters.done') }}</GameButton>
    </template>
  </GameDialog>
</template>

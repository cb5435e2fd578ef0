<script setup lang="ts">
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import OptionTile from '@renderer/ui/OptionTile.vue'
import TileGrid from '../TileGrid.vue'
import { ENCODINGS, type EncodingChoice } from './encodings'
import { usePreview } from './preview'

defineProps<{ current: EncodingChoice }>()
const emit = defineEmits<{ close: [] }>()

const labelOf = (choice: EncodingChoice) => (choice === 'guess' ? undefined : choice)

function choose(choice: EncodingChoice): void {
  void usePreview().chooseEncoding(labelOf(choice))
  emit('close')
}
</script>

<template>
  <GameDialog :title="t('rosters.preview.whichEncoding')" wide @close="emit('close')">
    <p>{{ t('rosters.preview.encodingHint') }}</p>
    <TileGrid>
      <OptionTile
        v-for="choice in ENCODINGS"
        :key="choice"
        :title="t(`rosters.encodings.${choice}`)"
        :detail="labelOf(choice)"
        :chosen="choice === current"
        @click="choose(choice)"
      />
    </TileGrid>
  </GameDialog>
</template>

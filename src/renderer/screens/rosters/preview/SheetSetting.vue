<script setup lang="ts">
import type { Book } from '@shared/roster-files/reading'
import { ref } from 'vue'
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import OptionTile from '@renderer/ui/OptionTile.vue'
import SettingButton from '@renderer/ui/SettingButton.vue'
import TileGrid from '../TileGrid.vue'
import { usePreview } from './preview'

const { book } = defineProps<{ book: Book }>()

const preview = usePreview()
const asking = ref(false)

function choose(sheet: string): void {
  if (sheet !== book.chosen) void preview.chooseSheet(sheet)
  asking.value = false
}
</script>

<template>
  <SettingButton :label="t('rosters.sheets.label')" :value="book.chosen" @click="asking = true" />
  <GameDialog v-if="asking" :title="t('rosters.sheets.which')" wide @close="asking = false">
    <p v-if="preview.isMended">{{ t('rosters.sheets.dropsFixes') }}</p>
    <TileGrid>
      <OptionTile
        v-for="{ name, hidden } in book.sheets"
        :key="name"
        :title="name"
        :detail="hidden ? t('rosters.sheets.hidden') : undefined"
        :chosen="name === book.chosen"
        @click="choose(name)"
      />
    </TileGrid>
  </GameDialog>
</template>

<script setup lang="ts">
import { FileSpreadsheet, FileText, Gift } from '@lucide/vue'
import { EXPORT_FORMATS, type ExportFormat, type RosterSummary } from '@shared/contracts/rosters'
import { t } from '@shared/translator'
import type { Distinct } from '@renderer/app/namesakes'
import { useRosters } from '@renderer/app/stores/rosters'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'

const ICONS = { xlsx: FileSpreadsheet, csv: FileText }

const { roster } = defineProps<{ roster: Distinct<RosterSummary> }>()
const emit = defineEmits<{ close: [] }>()

function choose(format: ExportFormat): void {
  void useRosters().exportFile(roster, format)
  emit('close')
}

function share(): void {
  void useRosters().exportPack(roster)
  emit('close')
}
</script>

<template>
  <GameDialog :title="t('rosters.shelf.export', { name: roster.shownName })" @close="emit('close')">
    <div v-for="(format, at) in EXPORT_FORMATS" :key="format" class="stack format">
      <GameButton
        :icon="ICONS[format]"
        :tone="at === 0 ? 'sun' : 'plain'"
        :aria-describedby="`about-${format}`"
        :data-autofocus="at === 0 || undefined"
        @click="choose(format)"
      >
        {{ t(`rosters.formats.${format}`) }}
      </GameButton>
      <p :id="`about-${format}`" class="note">{{ t(`rosters.formats.${format}Hint`) }}</p>
    </div>
    <div class="stack format">
      <GameButton :icon="Gift" tone="sky" aria-describedby="about-pack" @click="share">
        {{ t('pictures.pack.export') }}
      </GameButton>
      <p id="about-pack" class="note">{{ t('pictures.pack.exportHint') }}</p>
    </div>
  </GameDialog>
</template>

<style scoped>
.format {
  gap: var(--gap-small);
  text-align: center;
}
</style>

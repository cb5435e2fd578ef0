<script setup lang="ts">
import { FileText, House, RotateCw } from '@lucide/vue'
import { bridge } from '../bridge'
import { isGuarded } from '../leave-guard'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'

defineProps<{ cause: string }>()
const emit = defineEmits<{ close: [] }>()

const reload = (): void => location.reload()

/** For a screen that fails each time it opens, since a reload returns to the same one. */
async function goToTitle(): Promise<void> {
  await bridge.closeTrainer()
  reload()
}
</script>

<template>
  <GameDialog
    :title="t('saves.trouble.title')"
    :close-label="t('saves.trouble.carryOn')"
    :cautious="isGuarded"
    @close="emit('close')"
  >
    <p>{{ t(isGuarded ? 'saves.trouble.unsaved' : 'saves.trouble.safe') }}</p>
    <p class="well note typed">{{ cause }}</p>
    <div class="row">
      <GameButton size="small" :icon="House" @click="goToTitle">
        {{ t('saves.trouble.toTitle') }}
      </GameButton>
      <GameButton size="small" :icon="FileText" @click="bridge.openLogFolder()">
        {{ t('saves.trouble.openLog') }}
      </GameButton>
    </div>
    <template #actions>
      <GameButton tone="sun" :icon="RotateCw" data-autofocus @click="reload">
        {{ t('saves.trouble.reload') }}
      </GameButton>
    </template>
  </GameDialog>
</template>

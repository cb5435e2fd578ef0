<script setup lang="ts">
import { t } from '@shared/translator'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import { useDuels } from './duels'

const duels = useDuels()
</script>

<template>
  <ConfirmDialog
    v-if="duels.waitingStart"
    :title="t('duelSetup.replace.title')"
    :confirm-label="t('duelSetup.replace.confirm')"
    :close-label="t('duelSetup.replace.keep')"
    @confirm="duels.confirmStart"
    @close="duels.waitingStart = undefined"
  >
    <p>{{ t('duelSetup.replace.text') }}</p>
  </ConfirmDialog>
</template>

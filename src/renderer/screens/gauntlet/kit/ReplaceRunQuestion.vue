<script setup lang="ts">
import { t } from '@shared/translator'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import { useGauntlet } from '../gauntlet'

const gauntlet = useGauntlet()
</script>

<template>
  <ConfirmDialog
    v-if="gauntlet.waitingStart"
    :title="t('gauntlet.lobby.replace.title')"
    :confirm-label="t('gauntlet.lobby.replace.confirm')"
    :close-label="t('gauntlet.lobby.replace.keep')"
    @confirm="gauntlet.start(gauntlet.waitingStart, true)"
    @close="gauntlet.waitingStart = undefined"
  >
    <p>{{ t('gauntlet.lobby.replace.text') }}</p>
  </ConfirmDialog>
</template>

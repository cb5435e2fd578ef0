<script setup lang="ts">
import { useLeaveGuard } from '@renderer/app/leave-guard'
import { t } from '@shared/translator'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'

const { unsaved } = defineProps<{ unsaved: boolean }>()

const { isLeaving, answer } = useLeaveGuard(() => unsaved)
</script>

<!-- Asks before the screen is left, or the window closed, with work unsaved. -->
<template>
  <ConfirmDialog
    v-if="isLeaving"
    :title="t('rosters.unsaved.question')"
    :close-label="t('rosters.unsaved.stay')"
    :confirm-label="t('rosters.unsaved.discard')"
    @confirm="answer(true)"
    @close="answer(false)"
  >
    <p>{{ t('rosters.unsaved.warning') }}</p>
  </ConfirmDialog>
</template>

<script setup lang="ts">
import { t } from '@shared/translator'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'

const emit = defineEmits<{ confirm: []; close: [] }>()
</script>

<template>
  <ConfirmDialog
    :title="t('duelSetup.replace.title')"
    :confirm-label="t('duelSetup.replace.confirm')"
    :close-label="t('duelSetup.replace.keep')"
    @confirm="emit('confirm')"
    @close="emit('close')"
  >
    <p>{{ t('duelSetup.replace.text') }}</p>
  </ConfirmDialog>
</template>

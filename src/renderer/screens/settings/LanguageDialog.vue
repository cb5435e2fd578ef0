<script setup lang="ts">
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import LanguageChoice from './LanguageChoice.vue'

const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <GameDialog :title="t('languages.title')" @close="emit('close')">
    <LanguageChoice autofocus />
  </GameDialog>
</template>

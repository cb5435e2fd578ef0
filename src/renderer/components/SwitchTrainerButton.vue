<script setup lang="ts">
import { Users } from '@lucide/vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { useTrainers } from '@renderer/app/stores/trainers'

const trainers = useTrainers()
</script>

<template>
  <GameButton :icon="Users" :label="t('camp.switchTrainer')" @click="trainers.close()" />
</template>

<script setup lang="ts">
import { Users } from '@lucide/vue'
import { t } from '../i18n'
import GameButton from '../ui/GameButton.vue'
import { useTrainers } from './trainers'

const trainers = useTrainers()
</script>

<template>
  <GameButton :icon="Users" :label="t('camp.switchTrainer')" @click="trainers.close()" />
</template>

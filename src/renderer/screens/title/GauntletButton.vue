<script setup lang="ts">
import { Route } from '@lucide/vue'
import { t } from '@shared/translator'
import { useTrainers } from '@renderer/app/stores/trainers'
import GameButton from '@renderer/ui/GameButton.vue'

const trainers = useTrainers()

/** With one trainer there is nobody to choose between. */
async function enter(): Promise<void> {
  trainers.errand = '/gauntlet'
  const [only, ...others] = trainers.list.trainers
  if (only && others.length === 0) await trainers.open(only)
}
</script>

<template>
  <GameButton tone="leaf" :icon="Route" @click="enter">{{ t('gauntlet.title') }}</GameButton>
</template>

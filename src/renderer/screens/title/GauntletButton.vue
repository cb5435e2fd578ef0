<script setup lang="ts">
import { Route } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import { useTrainers } from '@renderer/app/stores/trainers'
import GameButton from '@renderer/ui/GameButton.vue'

const router = useRouter()
const game = useGame()
const trainers = useTrainers()

/** With one trainer there is nobody to choose between. */
async function enter(): Promise<void> {
  const [only, ...others] = trainers.list.trainers
  if (only && others.length === 0) await trainers.open(only)
  trainers.errand = '/gauntlet'
  if (game.trainer) await router.replace(trainers.errand)
}
</script>

<template>
  <GameButton tone="leaf" :icon="Route" @click="enter">{{ t('gauntlet.title') }}</GameButton>
</template>

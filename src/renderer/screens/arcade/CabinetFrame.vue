<script setup lang="ts">
import type { GameId } from '@game/arcade/rules'
import { t } from '@shared/translator'
import GameScreen from '@renderer/components/GameScreen.vue'
import { CABINETS } from './cabinets'

defineProps<{ game: GameId }>()
</script>

<!-- A screen with one game's name, music and backdrop. -->
<template>
  <GameScreen
    :title="t(`arcade.${game}.name`)"
    :music="game"
    :scene="CABINETS[game].Backdrop ? undefined : 'arcade'"
  >
    <template #backdrop
      ><component :is="CABINETS[game].Backdrop" v-if="CABINETS[game].Backdrop"
    /></template>
    <template #lead><slot name="lead" /></template>
    <template #tools><slot name="tools" /></template>
    <slot />
  </GameScreen>
</template>

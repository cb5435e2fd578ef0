<script setup lang="ts">
import { LESSON_IDS } from '@game/duel/lessons'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { useDuels } from '../duels'

const duels = useDuels()
</script>

<template>
  <main>
    <GameButton v-for="id in LESSON_IDS" :key="id" @click="duels.startLesson(id)">
      {{ t(`duelSetup.lessons.${id}`) }}
    </GameButton>
  </main>
</template>

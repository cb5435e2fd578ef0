<script setup lang="ts">
import ReplaceDuelQuestion from '@renderer/components/challenge/ReplaceDuelQuestion.vue'
import { useDuels } from './duels'

const duels = useDuels()
</script>

<template>
  <ReplaceDuelQuestion
    v-if="duels.waitingStart"
    @confirm="duels.confirmStart"
    @close="duels.waitingStart = undefined"
  />
</template>

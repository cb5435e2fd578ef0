<script setup lang="ts">
import DuelReplay from '@renderer/components/duel/DuelReplay.vue'
import { useLookingBack } from '../looking-back'

const { watched } = useLookingBack()
</script>

<template>
  <DuelReplay v-if="watched" v-bind="watched" />
</template>

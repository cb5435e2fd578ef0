<script setup lang="ts">
import StageMonster from '@renderer/components/stage/StageMonster.vue'

const CAST = [
  { monster: { name: 'Butterfree', type: 'Bug', strength: 395 }, x: 170, y: 640, width: 190 },
  { monster: { name: 'Squirtle', type: 'Water', strength: 314 }, x: 300, y: 880, width: 270 },
  { monster: { name: 'Bulbasaur', type: 'Grass', strength: 318 }, x: 545, y: 925, width: 310 },
  { monster: { name: 'Vulpix', type: 'Fire', strength: 299 }, x: 790, y: 875, width: 280 },
]
</script>

<template>
  <StageMonster v-for="actor in CAST" :key="actor.monster.name" v-bind="actor" />
</template>

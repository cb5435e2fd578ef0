<script setup lang="ts">
import type { PresentRun } from '@game/gauntlet/view-types'
import { computed } from 'vue'
import { useGauntlet } from '../gauntlet'
import ResultScreen from '../record/ResultScreen.vue'
import FightScreen from './FightScreen.vue'
import LineUpScreen from './LineUpScreen.vue'
import MapScreen from './MapScreen.vue'
import OfferScreen from './OfferScreen.vue'

const gauntlet = useGauntlet()
/** A screen that is closing still draws. */
const present = computed<PresentRun | undefined>((last) => gauntlet.present ?? last)
const phase = computed(() => present.value?.run.phase)
/** Each pick is a screen of its own, with nothing chosen on it yet. */
const pick = computed(() => {
  if (phase.value?.type === 'draft') return phase.value.pick
  return phase.value?.type === 'reward' ? phase.value.picksLeft : 0
})
</script>

<!-- The saved run chooses the screen, so a restart comes back to the same one. -->
<template>
  <template v-if="present && phase">
    <MapScreen v-if="phase.type === 'map'" :run="present.run" />
    <LineUpScreen
      v-else-if="phase.type === 'line-up'"
      :run="present.run"
      :opponent="phase.opponent"
    />
    <FightScreen v-else-if="phase.type === 'duel'" :run="present.run" :duel="phase.duel" />
    <ResultScreen v-else-if="phase.type === 'over'" :present="present" />
    <OfferScreen v-else :key="`${phase.type} ${pick}`" :run="present.run" :phase="phase" />
  </template>
</template>

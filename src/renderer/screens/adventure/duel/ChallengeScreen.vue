<script setup lang="ts">
import type { ChallengeView } from '@game/adventure/view'
import { computed, ref } from 'vue'
import { useAdventure } from '../play'
import BriefingScreen from './BriefingScreen.vue'
import DuelScreen from './DuelScreen.vue'
import TeamScreen from './TeamScreen.vue'

const game = useAdventure()
/** The last one, once it is over and the screen is closing. */
const challenge = computed<ChallengeView>((last) => {
  const shown = game.value.challenge ?? last
  if (!shown) throw new Error('The duel screen opened without a challenge.')
  return shown
})
/** An opponent makes its entrance once a visit. */
const hasEntered = ref(challenge.value.duel !== null)
const isBriefed = ref(hasEntered.value)

function prepare(): void {
  hasEntered.value = true
  isBriefed.value = true
}
</script>

<template>
  <DuelScreen v-if="challenge.duel" :challenge="challenge" :duel="challenge.duel" />
  <TeamScreen v-else-if="isBriefed" :challenge="challenge" @back="isBriefed = false" />
  <BriefingScreen v-else :challenge="challenge" :has-entered="hasEntered" @prepare="prepare" />
</template>

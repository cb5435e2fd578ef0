<script setup lang="ts">
import type { HabitatId } from '@game/adventure/ids'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Art } from '@renderer/art/bitmap-cache'
import type { Form, Mood } from '@renderer/art/creatures/portrait'
import { capsuleArt, LEAF, PUFF, SPARKLE, tallGrassArt, type Likeness } from '@renderer/art/gallery'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import { beatStyle } from '@renderer/ui/motion/playback'
import ParticleBurst from '../stage/ParticleBurst.vue'
import StageActor from '../stage/StageActor.vue'
import { useSettings } from '@renderer/app/stores/settings'
import { PHASE_MS, type Phase } from './choreography'

const MOODS: Partial<Record<Phase, Mood>> = {
  appearing: 'happy',
  arcing: 'surprised',
  landing: 'surprised',
  caught: 'happy',
  'breaking-free': 'cross',
  fleeing: 'surprised',
}

const { phase, capsule = capsuleArt } = defineProps<{
  monster: Likeness
  phase: Phase
  form?: Form
  habitat?: HabitatId
  capsule?: (state: 'closed' | 'open') => Art
}>()

const settings = useSettings()
const isOpen = computed(() => phase === 'landing' || phase === 'breaking-free')
</script>

<template>
  <div class="smooth cast" :class="phase" :style="beatStyle(PHASE_MS[phase])">
    <StageActor class="monster" :x="800" :y="690" :width="460" shadow>
      <LivePortrait :monster="monster" :form="form" :mood="MOODS[phase]" />
    </StageActor>
    <StageActor class="grass" :x="800" :y="720" :width="620">
      <ArtImage :art="tallGrassArt(settings.daylight, habitat)" />
    </StageActor>
    <StageActor class="flight" :x="800" :y="725" :width="150">
      <ArtImage class="capsule" :art="capsule(isOpen ? 'open' : 'closed')" />
    </StageActor>
    <ParticleBurst
      v-if="phase === 'appearing'"
      :art="LEAF"
      :x="800"
      :y="580"
      :size="56"
      :reach="380"
    />
    <ParticleBurst
      v-if="phase === 'caught'"
      :art="SPARKLE"
      :x="800"
      :y="540"
      :size="90"
      :count="14"
      :reach="400"
    />
    <ParticleBurst
      v-if="phase === 'breaking-free'"
      :art="PUFF"
      :x="800"
      :y="680"
      :size="120"
      :count="8"
    />
    <slot />
  </div>
</template>

<style scoped src="./encounter-stage.css"></style>

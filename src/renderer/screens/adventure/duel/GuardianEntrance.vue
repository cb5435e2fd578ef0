<script setup lang="ts">
import { HABITATS } from '@game/adventure/ids'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt, type Likeness } from '@renderer/art/gallery'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import type { Lair } from '@renderer/art/props/entrances'
import ParticleBurst from '@renderer/components/stage/ParticleBurst.vue'
import StageActor from '@renderer/components/stage/StageActor.vue'
import { beatStyle } from '@renderer/ui/motion/playback'
import { ENTRANCES, floorArt, lightArt, STEP_MS, voiceArt, wingArt } from './entrances'
import type { EntranceStep } from './entrances'

defineProps<{ lair: Lair; monster: Likeness; step: EntranceStep }>()

/** On an arch over the finale's head. */
function spotOf(voice: number): { x: number; y: number } {
  const angle = ((voice + 1.25) / (HABITATS.length + 1.5)) * Math.PI
  return { x: Math.round(500 - Math.cos(angle) * 400), y: Math.round(660 - Math.sin(angle) * 340) }
}
</script>

<!-- It fills a stage 1000 units wide. Its last step is its still picture. -->
<template>
  <div class="entrance" :class="[lair, step]" :style="beatStyle(STEP_MS[step])">
    <StageActor class="light" :x="500" :y="1100" :width="920">
      <ArtImage :art="lightArt(lair)" />
    </StageActor>
    <StageActor class="floor" :x="500" :y="1005" :width="990">
      <ArtImage :art="floorArt(lair)" />
    </StageActor>
    <div class="ground">
      <StageActor class="guardian" :x="500" :y="915" :width="540">
        <LivePortrait :monster="monster" :mood="step === 'standing' ? 'idle' : 'cross'" />
        <ArtImage class="shadow" :art="portraitArt(monster, 'silhouette')" />
      </StageActor>
    </div>
    <StageActor
      v-for="side in [-1, 1]"
      :key="side"
      class="wing"
      :style="{ '--side': side }"
      :x="500 + side * 345"
      :y="946"
      :width="380"
    >
      <ArtImage :art="wingArt(lair)" />
    </StageActor>
    <template v-if="lair === 'finale'">
      <StageActor
        v-for="(habitat, voice) in HABITATS"
        :key="habitat"
        class="voice"
        :style="{ '--voice': voice }"
        v-bind="spotOf(voice)"
        :width="130"
      >
        <ArtImage :art="voiceArt(habitat)" />
      </StageActor>
    </template>
    <ParticleBurst
      v-if="step === 'arriving'"
      :art="ENTRANCES[lair].debris"
      :x="500"
      :y="720"
      :size="80"
      :count="16"
      :reach="520"
    />
  </div>
</template>

<style scoped src="./guardian-entrance.css"></style>

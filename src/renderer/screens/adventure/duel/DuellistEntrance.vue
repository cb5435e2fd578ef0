<script setup lang="ts">
import type { Side } from '@game/duel/position'
import type { Character } from '@renderer/art/people/character'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import StageActor from '@renderer/components/stage/StageActor.vue'

/** By slot. The one who leads stands in front. */
const SPOTS = [
  { x: 220, y: 980, width: 380 },
  { x: 830, y: 960, width: 310 },
  { x: 250, y: 720, width: 250 },
]

defineProps<{ who: Character; side: Side }>()
</script>

<!-- It fills a stage 1000 units wide. -->
<template>
  <StageActor class="duellist" :x="540" :y="920" :width="600" shadow>
    <CharacterPortrait :who="who" expression="sly" framing="full" />
  </StageActor>
  <StageActor
    v-for="({ card }, slot) in side.team"
    :key="slot"
    class="member"
    :style="{ '--slot': slot }"
    v-bind="SPOTS[slot] ?? { x: 500, y: 1000, width: 250 }"
    shadow
  >
    <LivePortrait :monster="card" />
  </StageActor>
</template>

<style scoped>
.duellist {
  animation: stride calc(450ms * var(--tempo)) ease-out;
}

.member {
  transform-origin: 50% 94%;
  animation: spring calc(350ms * var(--tempo)) calc((var(--slot) + 2) * 160ms * var(--tempo))
    var(--bounce) backwards;
}

@keyframes stride {
  from {
    opacity: 0;
    transform: translateX(-40%);
  }
}

@keyframes spring {
  from {
    transform: scale(0);
  }
}
</style>

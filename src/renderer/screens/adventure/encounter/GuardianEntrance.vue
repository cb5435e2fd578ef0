<script setup lang="ts">
import type { AdventureEncounterView } from '@game/adventure/view'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import { beatStyle } from '@renderer/ui/motion/playback'
import { useWorld } from '../play'
import { ENTRANCE_MS } from './script'

defineProps<{ encounter: AdventureEncounterView }>()

const world = useWorld()
</script>

<template>
  <div class="entrance" :style="beatStyle(ENTRANCE_MS)">
    <ArtImage :art="portraitArt(world.named(encounter.name), 'silhouette')" />
    <p>
      {{
        t(`habitats.${encounter.habitat}.${encounter.role === 'finale' ? 'finale' : 'guardian'}`)
      }}
    </p>
  </div>
</template>

<style scoped>
.entrance {
  position: fixed;
  z-index: 1;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  background: radial-gradient(circle at 50% 42%, #ffe9a8 0, #e98b6d 26vh, #1a1533 62vh);
  animation: fade-in calc(var(--beat) / 5) ease-out;
}

.art {
  width: 62vh;
  transform-origin: bottom;
  animation: loom var(--beat) ease-out;
}

p {
  padding: 0.3rem 2rem 0.5rem;
  border: var(--line) solid var(--sun);
  border-radius: var(--round);
  background: var(--ink);
  color: var(--sun);
  font: 600 min(2rem, 7vh) var(--font-display);
  text-align: center;
  animation: pop-in calc(var(--beat) / 4) calc(var(--beat) / 5) var(--bounce) backwards;
}

@keyframes loom {
  from {
    transform: translateY(12%) scale(0.7);
  }
}
</style>

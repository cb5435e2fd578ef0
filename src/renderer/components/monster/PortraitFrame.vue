<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Form, Mood } from '@renderer/art/creatures/portrait'
import { portraitArt, type Likeness } from '@renderer/art/gallery'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import { typeColour } from '@renderer/art/type-colours'

defineProps<{
  monster: Likeness
  form?: Form
  mood?: Mood
  /** Breathes and blinks. Long lists stay still. */
  live?: boolean
  /** For one that stands alone, rather than in a card or a row. */
  outlined?: boolean
}>()
</script>

<!-- A monster on a little hill in the colour of its type. -->
<template>
  <span class="frame" :class="{ outlined }" :style="{ '--type': typeColour(monster.type) }">
    <LivePortrait v-if="live" class="figure" :monster="monster" :form="form" :mood="mood" />
    <ArtImage v-else class="figure" :art="portraitArt(monster, form, mood)" />
  </span>
</template>

<style scoped>
.frame {
  display: grid;
  flex: none;
  place-items: end center;
  border-radius: var(--radius-small);
  background:
    radial-gradient(75% 26% at 50% 102%, var(--type) 98%, transparent),
    radial-gradient(closest-side, #ffffffa6 84%, transparent 85%),
    color-mix(in srgb, var(--type) 42%, var(--cream));
}

.outlined {
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
}

.figure {
  width: var(--figure, 94%);
}
</style>

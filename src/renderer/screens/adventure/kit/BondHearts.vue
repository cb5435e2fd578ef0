<script setup lang="ts">
import { MAX_BOND } from '@game/adventure/limits'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { HEART } from '@renderer/art/gallery'
import { clamp } from '@game/lib/clamp'
import { t } from '@shared/translator'

const BOND_A_HEART = 2

const { bond } = defineProps<{ bond: number }>()

const fills = computed(() =>
  Array.from({ length: MAX_BOND / BOND_A_HEART }, (_, heart) =>
    clamp(bond / BOND_A_HEART - heart, 0, 1),
  ),
)
</script>

<!-- Each heart is 1.2em wide. -->
<template>
  <span class="hearts" role="img" :aria-label="t('bond.of', { bond, most: MAX_BOND })">
    <span v-for="(fill, heart) in fills" :key="heart" class="heart">
      <ArtImage class="empty" :art="HEART" />
      <ArtImage
        v-if="fill > 0"
        :art="HEART"
        :style="{ clipPath: `inset(0 ${100 - fill * 100}% 0 0)` }"
      />
    </span>
  </span>
</template>

<style scoped>
.hearts {
  display: inline-flex;
  vertical-align: bottom;
}

.heart {
  display: grid;
  width: 1.2em;
}

.heart > * {
  grid-area: 1 / 1;
  z-index: 1;
}

.heart > .empty {
  z-index: 0;
  opacity: 0.4;
  filter: grayscale(1) brightness(1.4);
}
</style>

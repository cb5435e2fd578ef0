<script setup lang="ts">
import type { CapsuleId } from '@game/adventure/ids'
import { MAX_CAPSULES } from '@game/trainer/trainer'
import ArtImage from '@renderer/art/ArtImage.vue'
import { capsuleArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'

defineProps<{
  count: number
  /** One for each capsule. Without it, they are all Catch Capsules. */
  kinds?: readonly CapsuleId[]
}>()
</script>

<template>
  <div class="pill" :data-count="count">
    <span class="words">{{ t('common.capsules', { count }) }}</span>
    <span class="slots">
      <ArtImage
        v-for="slot in MAX_CAPSULES"
        :key="slot"
        :art="slot <= count ? capsuleArt('closed', kinds?.[slot - 1]) : capsuleArt('empty')"
      />
    </span>
  </div>
</template>

<style scoped>
.slots {
  display: grid;
  grid-auto-columns: 1.2rem;
  grid-auto-flow: column;
}

@container style(--large-text: true) {
  /* One capsule stands for the row. */
  .slots > :not(:first-child) {
    display: none;
  }

  .slots {
    order: -1;
  }
}

@container style(--largest-text: true) {
  .pill {
    padding-left: var(--gap-small);
  }

  /* The words are left to screen readers, and the number shows beside the capsule. */
  .words {
    position: absolute;
    clip-path: inset(50%);
  }

  .pill::after {
    content: attr(data-count) / '';
  }
}
</style>

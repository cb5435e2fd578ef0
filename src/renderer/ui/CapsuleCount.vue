<script setup lang="ts">
import { MAX_CAPSULES } from '@game/trainer/trainer'
import ArtImage from '../art/ArtImage.vue'
import { capsuleArt } from '../art/gallery'
import { t } from '../i18n'

defineProps<{ count: number }>()
</script>

<template>
  <div class="pill">
    <span>{{ t('common.capsules', { count }) }}</span>
    <span class="slots">
      <ArtImage
        v-for="slot in MAX_CAPSULES"
        :key="slot"
        :art="capsuleArt(slot <= count ? 'closed' : 'empty')"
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
</style>

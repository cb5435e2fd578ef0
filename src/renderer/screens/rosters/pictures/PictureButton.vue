<script setup lang="ts">
import { ImagePlus, TriangleAlert } from '@lucide/vue'
import { lostPictures } from '@renderer/art/pictures/lost'
import GameButton from '@renderer/ui/GameButton.vue'
import { t } from '@shared/translator'
import { computed } from 'vue'
import type { Sketch } from '../workshop/sketch'
import { usePictureDesk } from './desk'

const { sketch } = defineProps<{ sketch: Sketch }>()

const desk = usePictureDesk()
const isLost = computed(() => lostPictures.has(sketch.picture ?? ''))
</script>

<template>
  <GameButton
    size="small"
    :tone="isLost ? 'coral' : 'sky'"
    :icon="isLost ? TriangleAlert : ImagePlus"
    @click="desk.edit(sketch)"
  >
    {{ t(isLost ? 'pictures.mend' : 'pictures.own') }}
  </GameButton>
</template>

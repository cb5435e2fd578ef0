<script setup lang="ts">
import type { RunView } from '@game/gauntlet/view-types'
import { Backpack, Heart, Map as MapIcon } from '@lucide/vue'
import { ref } from 'vue'
import { formatNumber, t } from '@shared/translator'
import ArtImage from '@renderer/art/ArtImage.vue'
import { ACORN } from '@renderer/art/trail/gallery'
import GameScreen from '@renderer/components/GameScreen.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import MapDialog from '../kit/MapDialog.vue'
import KitDialog from './KitDialog.vue'

defineProps<{ run: RunView; title: string }>()

const dialog = ref<'map' | 'kit'>()
</script>

<!-- What every screen of a run has: the lives, the acorns, the map and the team. -->
<template>
  <GameScreen scene="trail" music="trail" :title="title" back="/gauntlet">
    <template #tools>
      <span
        class="pill lives"
        role="img"
        :aria-label="t('gauntlet.lives', { count: run.lives, most: run.mostLives })"
      >
        <Heart v-for="life in run.mostLives" :key="life" :class="{ kept: life <= run.lives }" />
      </span>
      <span class="pill" role="img" :aria-label="t('gauntlet.acorns', { count: run.acorns })">
        <ArtImage class="acorn" :art="ACORN" />{{ formatNumber(run.acorns) }}
      </span>
      <GameButton
        v-if="run.phase.type !== 'map'"
        tone="leaf"
        :icon="MapIcon"
        :label="t('gauntlet.map.show')"
        @click="dialog = 'map'"
      />
      <GameButton
        tone="peach"
        :icon="Backpack"
        :label="t('gauntlet.kit.title')"
        command="pause"
        @click="dialog = 'kit'"
      />
    </template>
    <slot />
    <MapDialog v-if="dialog === 'map'" :run="run" @close="dialog = undefined" />
    <KitDialog v-if="dialog === 'kit'" :run="run" @close="dialog = undefined" />
  </GameScreen>
</template>

<style scoped>
.lives {
  gap: 0.05rem;
}

.lives > svg {
  width: calc(0.5rem + var(--unscaled));
  height: calc(0.5rem + var(--unscaled));
  color: var(--text-soft);
  stroke-dasharray: 2 4;
}

.lives > .kept {
  color: var(--outline);
  fill: #f0675c;
  stroke-dasharray: none;
}

.acorn {
  width: calc(0.5rem + 1.1 * var(--unscaled));
}
</style>

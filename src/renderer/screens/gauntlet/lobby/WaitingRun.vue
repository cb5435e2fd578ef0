<script setup lang="ts">
import type { RunView } from '@game/gauntlet/view-types'
import { Play } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { t } from '@shared/translator'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import GameButton from '@renderer/ui/GameButton.vue'

defineProps<{ run: RunView }>()

const router = useRouter()
</script>

<template>
  <section class="well row" aria-labelledby="waiting">
    <div v-if="run.team.length > 0" class="faces">
      <PortraitFrame v-for="(card, place) in run.team" :key="place" :monster="card" outlined />
    </div>
    <div class="words">
      <h2 id="waiting">{{ t(`gauntlet.lobby.${run.ending ? 'ended' : 'waiting'}`) }}</h2>
      <p class="note">
        {{
          t(`gauntlet.lobby.${run.path.length > 0 ? 'progress' : 'starting'}`, {
            tier: run.tier,
            stop: run.path.length,
            stops: run.legs.length,
          })
        }}
      </p>
    </div>
    <GameButton tone="sun" :icon="Play" data-autofocus @click="router.push('/gauntlet/run')">
      {{ t(`gauntlet.lobby.${run.ending ? 'seeResult' : 'resume'}`) }}
    </GameButton>
  </section>
</template>

<style scoped>
.faces {
  display: grid;
  grid-auto-columns: calc(2.4 * var(--unscaled));
  grid-auto-flow: column;
  gap: 0.1rem;
}

.words {
  flex: 1 1 8rem;
}
</style>

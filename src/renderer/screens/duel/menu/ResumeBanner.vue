<script setup lang="ts">
import type { Position } from '@game/duel/position'
import type { PresentDuel } from '@shared/contracts/duel'
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@shared/translator'
import RosterFaces from '@renderer/components/roster/RosterFaces.vue'
import GameButton from '@renderer/ui/GameButton.vue'

const { present, position } = defineProps<{ present: PresentDuel; position: Position }>()

const router = useRouter()
const title = computed(() => {
  const { lesson, duel } = present
  if (lesson) return t(`duelSetup.lessons.${lesson}`)
  return duel.computer ? t(`duelSetup.levels.${duel.computer}`) : t('duelSetup.friend')
})
</script>

<template>
  <section class="panel row banner">
    <RosterFaces class="faces" :faces="position.sides[0].team.map(({ card }) => card)" />
    <div class="words">
      <h2>{{ title }}</h2>
      <p class="note">{{ t('duelSetup.waiting', { round: position.round }) }}</p>
    </div>
    <GameButton tone="sun" :icon="Play" data-autofocus @click="router.push('/duel/stage')">
      {{ t('duelSetup.resume') }}
    </GameButton>
  </section>
</template>

<style scoped>
.banner {
  padding: var(--gap);
}

.faces {
  width: calc(8 * var(--unscaled));
}

.words {
  flex: 1 1 8rem;
}
</style>

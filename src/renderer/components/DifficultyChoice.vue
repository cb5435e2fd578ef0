<script setup lang="ts">
import { DIFFICULTIES, type Difficulty } from '@game/adventure/ids'
import { ref, watch } from 'vue'
import { t } from '@shared/translator'
import { bridge } from '@renderer/app/bridge'
import { useGame } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'
import { useOpenGame } from '@renderer/app/stores/open-game'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'

const store = useGame()
const game = useOpenGame('adventure')
const chosen = ref(game.value.difficulty)

async function save(difficulty: Difficulty): Promise<void> {
  const action = { type: 'set-difficulty', difficulty } as const
  await store.act((revision) => bridge.playAdventure({ revision, action }), {
    refused(refusal) {
      chosen.value = game.value.difficulty
      useMessages().refuse(refusal)
    },
  })
}

// A choice made while the last is being saved waits its turn.
watch([chosen, () => store.busy], ([wanted, busy]) => {
  if (!busy && wanted !== game.value.difficulty) void save(wanted)
})
</script>

<!-- Changes the open Adventure's difficulty as soon as one is chosen. -->
<template>
  <div class="stack difficulty">
    <ChoiceGroup
      v-model="chosen"
      :legend="t('difficulty.legend')"
      :options="DIFFICULTIES"
      :label-of="(option) => t(`difficulty.names.${option}`)"
    />
    <p class="note" role="status">{{ t(`difficulty.${chosen}`) }}</p>
    <p v-if="game.challenge?.duel && game.challenge.outcome === null" class="note">
      {{ t('difficulty.nextDuel') }}
    </p>
    <slot />
  </div>
</template>

<style scoped>
.difficulty {
  gap: var(--gap-small);
}
</style>

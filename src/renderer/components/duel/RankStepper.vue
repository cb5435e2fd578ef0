<script setup lang="ts">
import { shownName, type Card } from '@game/duel/cards'
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'

const { card, ranks } = defineProps<{
  card: Card
  /** The same monster at each rank that it may take. */
  ranks: readonly Card[]
}>()
const emit = defineEmits<{ choose: [card: Card] }>()

const steps = computed(() =>
  (
    [
      ['lower', Minus, -1],
      ['raise', Plus, 1],
    ] as const
  ).map(([way, icon, by]) => ({
    way,
    icon,
    next: ranks.find(({ rank }) => rank === card.rank + by),
  })),
)
</script>

<template>
  <div class="stepper">
    <GameButton
      v-for="{ way, icon, next } in steps"
      :key="way"
      :class="way"
      size="small"
      tone="sun"
      :icon="icon"
      :label="t(`duelSetup.team.${way}`, { name: shownName(card) })"
      :waiting="!next"
      data-repeatable
      @click="next && emit('choose', next)"
    />
    <span aria-hidden="true">{{ t('duel.board.rank', { rank: card.rank }) }}</span>
  </div>
</template>

<style scoped>
.stepper {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  margin-top: 0.25rem;
  font: 600 var(--text-small) var(--font-display);
}

.stepper > button {
  min-height: 1.6rem;
}

.raise {
  order: 1;
}
</style>

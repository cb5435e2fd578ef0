<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import CoinAmount from '../kit/CoinAmount.vue'
import { useAdventure } from '../play'

export type Offer = 'buy' | 'locked' | 'wear' | 'worn' | 'owned'

const {
  offer = 'buy',
  cost,
  fits = true,
} = defineProps<{
  item: string
  cost: number
  amount?: number
  offer?: Offer
  /** Whether the bag has room for it. */
  fits?: boolean
}>()

const game = useAdventure()
const isSettled = computed(() => offer === 'worn' || offer === 'owned')
const tone = computed(() => {
  if (isSettled.value) return 'leaf'
  return offer === 'buy' && fits && cost <= game.value.coins ? 'sun' : 'plain'
})
</script>

<!--
  One button whatever the offer, so that focus stays on it and can reach every ware. One that is
  locked, too dear or too many is pressed, and the keeper says why not.
-->
<template>
  <GameButton
    size="small"
    :tone="tone"
    :label="offer === 'buy' ? undefined : t(`adventureShop.${offer}Label`, { item })"
    :waiting="isSettled"
    :effect="null"
  >
    <template v-if="offer === 'buy'">
      <span class="for-readers">{{ t('adventureShop.buy', { item }) }}</span>
      <template v-if="amount">{{ t('adventure.times', { count: amount }) }}&ensp;</template>
      <CoinAmount :coins="cost" />
    </template>
    <Lock v-else-if="offer === 'locked'" class="lock" aria-hidden="true" />
    <template v-else>{{ t(`adventureShop.${offer}`) }}</template>
  </GameButton>
</template>

<style scoped>
/* Brings the whole of its row into sight. */
.button {
  scroll-margin-block: 2.2rem;
}

/* Its words are news, so they are not dimmed as those of a waiting button are. */
button.button[aria-disabled] {
  background: var(--leaf);
}

.lock {
  display: block;
}

@container style(--large-text: true) {
  .button {
    scroll-margin-block: 4.4rem 1rem;
  }
}
</style>

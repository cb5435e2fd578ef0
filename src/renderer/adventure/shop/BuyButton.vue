<script setup lang="ts">
import { t } from '../../i18n'
import GameButton from '../../ui/GameButton.vue'
import CoinAmount from '../kit/CoinAmount.vue'
import { useAdventure } from '../play'

defineProps<{ item: string; cost: number; amount?: number }>()

const game = useAdventure()
</script>

<!-- Never disabled: one that can't be afforded is pressed, and says what is missing. -->
<template>
  <GameButton size="small" :tone="cost <= game.coins ? 'sun' : 'plain'" :effect="null">
    <span class="for-readers">{{ t('store.buy', { item }) }}</span>
    <template v-if="amount">{{ t('adventure.times', { count: amount }) }}&ensp;</template>
    <CoinAmount :coins="cost" />
  </GameButton>
</template>

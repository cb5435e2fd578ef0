<script setup lang="ts">
import { lureTypeOf } from '@game/adventure/ranch/essence'
import type { AdventureAction, EssenceSource } from '@game/adventure/state'
import { computed } from 'vue'
import { t, typeName } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { essenceArt, lureArt } from '../art'
import { useAdventure, useWorld } from '../play'
import WareButton from './WareButton.vue'
import WareRow from './WareRow.vue'

const emit = defineEmits<{ order: [action: AdventureAction] }>()

const keyOf = ({ of, name }: EssenceSource): string => `${of} ${name}`

const game = useAdventure()
const world = useWorld()
const lure = computed(() => game.value.shop.lure)
/** Chosen once: a row that went with its last trade would take the focus with it. */
const sources = game.value.essence
  .filter(({ amount }) => amount >= lure.value.essencePrice)
  .map(({ source }) => source)
  .filter((source) => lure.value.monsterTypes.includes(lureTypeOf(source, world)))
const trades = computed(() => {
  const held = new Map(game.value.essence.map(({ source, amount }) => [keyOf(source), amount]))
  return sources.map((source) => ({
    source,
    count: held.get(keyOf(source)) ?? 0,
    name: source.of === 'type' ? typeName(source.name) : source.name,
    type: lureTypeOf(source, world),
  }))
})
</script>

<template>
  <WareRow
    v-for="type in lure.monsterTypes"
    :key="type"
    :art="lureArt(type)"
    :name="t('adventureShop.lure', { type: typeName(type) })"
    :blurb="t(`habitats.${world.homeOf(type)}.shop.lure`, { count: lure.arrivals })"
  >
    <WareButton
      :item="t('adventureShop.lure', { type: typeName(type) })"
      :cost="lure.price"
      @click="emit('order', { type: 'buy-lure', monsterType: type })"
    />
  </WareRow>
  <WareRow
    v-for="trade in trades"
    :key="keyOf(trade.source)"
    :art="essenceArt(trade.type)"
    :name="t('adventureShop.essence', trade)"
    :blurb="
      t('adventureShop.tradeBlurb', {
        ...trade,
        type: typeName(trade.type),
        cost: lure.essencePrice,
      })
    "
  >
    <GameButton
      size="small"
      tone="lilac"
      :label="t('adventureShop.tradeLabel', { ...trade, type: typeName(trade.type) })"
      :waiting="trade.count < lure.essencePrice"
      :effect="null"
      @click="emit('order', { type: 'trade-essence', source: trade.source })"
    >
      {{ t('adventureShop.trade') }}
    </GameButton>
  </WareRow>
</template>

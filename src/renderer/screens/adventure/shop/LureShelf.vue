<script setup lang="ts">
import type { AdventureAction } from '@game/adventure/state'
import { computed } from 'vue'
import { t, typeName } from '@shared/translator'
import { lureArt } from '../art'
import { useAdventure, useWorld } from '../play'
import WareButton from './WareButton.vue'
import WareRow from './WareRow.vue'

const emit = defineEmits<{ order: [action: AdventureAction] }>()

const game = useAdventure()
const world = useWorld()
const lure = computed(() => game.value.shop.lure)
</script>

<template>
  <WareRow
    v-for="type in lure.monsterTypes"
    :key="type"
    :art="lureArt(type)"
    :name="t('adventureShop.lure', { type: typeName(type) })"
    :blurb="
      t(`habitats.${world.homeOf(type)}.shop.lure`, {
        count: lure.arrivals,
        times: lure.gleamTimes,
      })
    "
  >
    <WareButton
      :item="t('adventureShop.lure', { type: typeName(type) })"
      :cost="lure.price"
      @click="emit('order', { type: 'buy-lure', monsterType: type })"
    />
  </WareRow>
</template>

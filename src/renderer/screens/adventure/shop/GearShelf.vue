<script setup lang="ts">
import type { AdventureAction } from '@game/adventure/state'
import { t } from '@shared/translator'
import { gearArt } from '../art'
import { useAdventure } from '../play'
import WareButton from './WareButton.vue'
import WareRow from './WareRow.vue'

const emit = defineEmits<{ order: [action: AdventureAction] }>()

const game = useAdventure()
</script>

<template>
  <WareRow
    v-for="{ id, price, owned } in game.shop.gear"
    :key="id"
    :art="gearArt(id)"
    :name="t(`adventureShop.gear.${id}.name`)"
    :blurb="t(`adventureShop.gear.${id}.blurb`)"
    large
  >
    <WareButton
      :offer="owned ? 'owned' : 'buy'"
      :item="t(`adventureShop.gear.${id}.name`)"
      :cost="price"
      @click="emit('order', { type: 'buy-gear', gear: id })"
    />
  </WareRow>
</template>

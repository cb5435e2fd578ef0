<script setup lang="ts">
import type { AdventureAction } from '@game/adventure/state'
import { t } from '@shared/translator'
import { useAdventure } from '../play'
import { decorationArt } from '../prop-art'
import WareButton from './WareButton.vue'
import WareRow from './WareRow.vue'

const emit = defineEmits<{ order: [action: AdventureAction] }>()

const game = useAdventure()
</script>

<template>
  <WareRow
    v-for="{ id, price, owned } in game.shop.decorations"
    :key="id"
    :art="decorationArt(id)"
    :name="t(`adventureShop.decorations.${id}`)"
    large
  >
    <WareButton
      :offer="owned ? 'owned' : 'buy'"
      :item="t(`adventureShop.decorations.${id}`)"
      :cost="price"
      @click="emit('order', { type: 'buy-decoration', decoration: id })"
    />
  </WareRow>
</template>

<script setup lang="ts">
import type { AdventureAction } from '@game/adventure/state'
import type { ShopView } from '@game/adventure/view'
import { trainerArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import LookButton from '@renderer/components/people/LookButton.vue'
import { useAdventure } from '../play'
import { requirementText } from '../words'
import WareButton, { type Offer } from './WareButton.vue'
import WareRow from './WareRow.vue'

const emit = defineEmits<{ order: [action: AdventureAction] }>()

const game = useAdventure()

function offerOf({ id, owned, requirement }: ShopView['outfits'][number]): Offer {
  if (id === game.value.outfit) return 'worn'
  if (owned) return 'wear'
  return requirement ? 'locked' : 'buy'
}
</script>

<template>
  <li class="row centred"><LookButton :outfit="game.outfit" /></li>
  <WareRow
    v-for="outfit in game.shop.outfits"
    :key="outfit.id"
    :art="trainerArt('stand', game.look, outfit.id)"
    :name="t(`adventureShop.outfits.${outfit.id}`)"
    :blurb="outfit.requirement ? requirementText(outfit.requirement) : undefined"
    large
  >
    <WareButton
      :offer="offerOf(outfit)"
      :item="t(`adventureShop.outfits.${outfit.id}`)"
      :cost="outfit.price"
      @click="emit('order', { type: outfit.owned ? 'wear' : 'buy-outfit', outfit: outfit.id })"
    />
  </WareRow>
</template>

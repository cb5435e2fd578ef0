<script setup lang="ts">
import type { AdventureAction } from '@game/adventure/schema'
import { Lock } from '@lucide/vue'
import { trainerArt } from '../../art/gallery'
import { t } from '../../i18n'
import GameButton from '../../ui/GameButton.vue'
import MarkTag from '../kit/MarkTag.vue'
import { useAdventure } from '../play'
import BuyButton from './BuyButton.vue'
import { requirementText } from './requirement-text'
import WareRow from './WareRow.vue'

const emit = defineEmits<{ order: [action: AdventureAction] }>()

const game = useAdventure()
</script>

<template>
  <WareRow
    v-for="{ id, price, requirement, owned } in game.shop.outfits"
    :key="id"
    :art="trainerArt('stand', game.name, id)"
    :name="t(`store.outfits.${id}`)"
    :blurb="requirement ? requirementText(requirement) : undefined"
    large
  >
    <MarkTag v-if="id === game.outfit" tone="leaf">{{ t('store.worn') }}</MarkTag>
    <GameButton
      v-else-if="owned"
      size="small"
      :label="t('store.wearLabel', { item: t(`store.outfits.${id}`) })"
      :effect="null"
      @click="emit('order', { type: 'wear', outfit: id })"
    >
      {{ t('store.wear') }}
    </GameButton>
    <Lock v-else-if="requirement" aria-hidden="true" />
    <BuyButton
      v-else
      :item="t(`store.outfits.${id}`)"
      :cost="price"
      @click="emit('order', { type: 'buy-outfit', outfit: id })"
    />
  </WareRow>
</template>

<script setup lang="ts">
import { CAPSULE_DIVISORS } from '@game/adventure/activities/encounter/terms'
import { isHabitat, type SupplyId } from '@game/adventure/ids'
import type { AdventureAction } from '@game/adventure/state'
import { computed } from 'vue'
import { formatRoundChance, joinSentences, t } from '@shared/translator'
import { itemArt } from '../art'
import { useAdventure } from '../play'
import { itemName, requirementText } from '../words'
import WareButton from './WareButton.vue'
import WareRow from './WareRow.vue'

const HANDFUL = 5

const emit = defineEmits<{ order: [action: AdventureAction] }>()

const game = useAdventure()
const supplies = computed(() =>
  game.value.shop.supplies.toSorted(
    (a, b) => Number(!b.requirement) - Number(!a.requirement) || a.price - b.price,
  ),
)

const fewerMisses = (divisor: number) => ({ fewer: formatRoundChance(1 - 1 / divisor) })

function effectOf(supply: SupplyId): string {
  if (supply === 'berry') return t('adventureShop.blurbs.berry')
  if (!isHabitat(supply))
    return t('adventureShop.blurbs.capsule', fewerMisses(CAPSULE_DIVISORS[supply]))
  return t(`habitats.${supply}.shop.capsule`, fewerMisses(CAPSULE_DIVISORS.habitat))
}
</script>

<template>
  <WareRow
    v-for="{ id, price, requirement, held, room } in supplies"
    :key="id"
    :art="itemArt(id)"
    :name="itemName(id)"
    :blurb="
      requirement
        ? requirementText(requirement)
        : joinSentences(effectOf(id), t('adventureShop.held', { count: held }))
    "
  >
    <WareButton
      v-for="amount in requirement ? [1] : [1, HANDFUL]"
      :key="amount"
      :offer="requirement ? 'locked' : 'buy'"
      :item="itemName(id)"
      :amount="amount"
      :fits="amount <= room"
      data-repeatable
      :cost="price * amount"
      @click="emit('order', { type: 'buy', supply: id, amount })"
    />
  </WareRow>
</template>

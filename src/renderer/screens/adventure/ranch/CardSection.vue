<script setup lang="ts">
import { growthOf } from '@game/adventure/ranch/bond'
import type { OwnedMonster } from '@game/adventure/state'
import { atRank, RANKS } from '@game/duel/cards'
import { computed, ref, watchEffect } from 'vue'
import { t } from '@shared/translator'
import DuelCard from '@renderer/components/duel/DuelCard.vue'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import { useWorld } from '../play'

const { owned } = defineProps<{ owned: OwnedMonster }>()

const world = useWorld()
const growth = computed(() => growthOf(owned, world))
/** Its own, and all that a full bond would allow. */
const ranks = computed(() => {
  const { card, most } = growth.value
  const { topRank } = growthOf({ ...owned, bond: most }, world)
  return RANKS.filter((rank) => rank >= card.rank && rank <= topRank)
})
const shown = ref(growth.value.topRank)

watchEffect(() => (shown.value = growth.value.topRank))
</script>

<template>
  <section class="stack">
    <h3>{{ t('duelSetup.card.heading') }}</h3>
    <ChoiceGroup
      v-if="ranks.length > 1"
      v-model="shown"
      :legend="t('bond.ranks')"
      :options="ranks"
      :label-of="(rank) => t('bond.rank', { rank })"
      unlabelled
    />
    <DuelCard :card="atRank(growth.card, shown)" form="faceless" />
    <p v-if="owned.trick" class="note">{{ t('bond.taught') }}</p>
    <p v-if="shown > growth.topRank" class="note" role="alert">{{ t('bond.lockedRank') }}</p>
  </section>
</template>

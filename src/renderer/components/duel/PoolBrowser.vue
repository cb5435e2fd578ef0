<script setup lang="ts">
import { RANKS, type Card } from '@game/duel/cards'
import type { Team } from '@game/duel/team'
import { computed, reactive, ref } from 'vue'
import { formatNumber, t } from '@shared/translator'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import VirtualGrid from '@renderer/ui/VirtualGrid.vue'
import SearchBar from '../SearchBar.vue'
import { browse, EVERYONE, FILTERS, ORDERS } from './browsing'
import { ruleTerm } from './terms'

const { pool, opponents, room } = defineProps<{
  pool: readonly Card[]
  opponents: Team
  /** The highest rank that fits the team. */
  room: number
}>()
defineSlots<{ default(tile: { card: Card; tabindex: 0 | -1 }): unknown }>()

const query = reactive({ ...EVERYONE })
const arranging = ref(false)
const shown = computed(() => browse(pool, query, opponents, room))
</script>

<template>
  <SearchBar
    v-model="query.search"
    class="tools"
    :label="t('duelSetup.pool.search')"
    :filtered="query.only !== 'all' || query.rank !== 0"
    @arrange="arranging = true"
  >
    <p class="note" role="status">
      {{ t('rosters.count', { count: shown.length, shown: formatNumber(shown.length) }) }}
    </p>
  </SearchBar>
  <VirtualGrid
    v-if="shown.length > 0"
    v-slot="{ item, tabindex }"
    :key="Object.values(query).join()"
    class="grid"
    :items="shown"
    :label="t('duelSetup.pool.title')"
    :cell-width="9.6"
    :cell-height="4.7"
  >
    <slot :card="item" :tabindex="tabindex" />
  </VirtualGrid>
  <div v-else class="well stack grid nobody">
    <p>{{ t('duelSetup.pool.nobody') }}</p>
    <GameButton size="small" @click="Object.assign(query, EVERYONE)">
      {{ t('duelSetup.pool.showAll') }}
    </GameButton>
  </div>

  <GameDialog v-if="arranging" :title="t('ranch.arrange')" @close="arranging = false">
    <ChoiceGroup
      v-model="query.order"
      :legend="t('ranch.sort')"
      :options="ORDERS"
      :label-of="(order) => t(`duelSetup.pool.orders.${order}`)"
      autofocus
    />
    <ChoiceGroup
      v-model="query.only"
      :legend="t('ranch.filter')"
      :options="FILTERS"
      :label-of="(only) => t(`duelSetup.pool.filters.${only}`)"
    />
    <ChoiceGroup
      v-model="query.rank"
      :legend="ruleTerm('rank').name"
      :options="[0, ...RANKS]"
      :label-of="(rank) => (rank ? formatNumber(rank) : t('duelSetup.pool.anyRank'))"
    />
  </GameDialog>
</template>

<style scoped>
.tools {
  --search-width: 12rem;
}

.tools > p {
  min-width: 5.5rem;
  line-height: 2.6rem;
  text-align: end;
}

.grid {
  flex: 1;
}

.nobody {
  align-items: center;
  justify-content: center;
}

@container style(--large-text: true) {
  .grid {
    flex: 0 0 12rem;
  }
}
</style>

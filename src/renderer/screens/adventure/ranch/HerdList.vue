<script setup lang="ts">
import { MAX_RANCH } from '@game/adventure/limits'
import { browseRanch, type RanchQuery } from './browsing'
import type { OwnedMonster } from '@game/adventure/state'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { byTypeName, formatNumber, t } from '@shared/translator'
import SearchBar from '@renderer/components/SearchBar.vue'
import VirtualGrid from '@renderer/ui/VirtualGrid.vue'
import UndoRelease from '../kit/UndoRelease.vue'
import { useAdventure, useWorld } from '../play'
import ArrangeDialog from './ArrangeDialog.vue'
import OwnedCard from './OwnedCard.vue'
import { readyToEvolve } from './evolution'
import ReleaseMany from './ReleaseMany.vue'

defineProps<{ compact: boolean }>()
const emit = defineEmits<{ open: [id: number] }>()

const game = useAdventure()
const world = useWorld()
const releaseMany = useTemplateRef('releaseMany')
const search = ref('')
const order = ref<RanchQuery['order']>('newest')
const only = ref<RanchQuery['only']>('all')
const type = ref('')
const arranging = ref(false)
/** Undefined unless many are being chosen. */
const selection = shallowRef<ReadonlySet<number>>()

const query = computed(() => ({
  search: search.value,
  order: order.value,
  only: only.value,
  monsterType: type.value || null,
}))
const shown = computed(() => browseRanch(game.value, world, query.value))
const ready = computed(() => readyToEvolve(game.value))
const types = computed(() =>
  [...new Set(game.value.ranch.map(({ name }) => world.named(name).type))].sort(byTypeName),
)
const hidden = computed(() => {
  const chosen = selection.value
  return chosen ? chosen.size - shown.value.filter(({ id }) => chosen.has(id)).length : 0
})
const tally = computed(() => {
  if (hidden.value > 0) return t('ranch.hidden', { count: hidden.value })
  const { length } = game.value.ranch
  if (shown.value.length < length) return t('ranch.shown', { count: shown.value.length })
  return t('ranch.count', { part: formatNumber(length), all: formatNumber(MAX_RANCH) })
})

function pick(owned: OwnedMonster): void {
  if (selection.value) releaseMany.value?.toggle(owned)
  else emit('open', owned.id)
}

function selectSpares(): void {
  only.value = 'spare'
  selection.value = new Set(shown.value.map(({ id }) => id))
}

watch(selection, (chosen) => {
  if (!chosen && only.value === 'spare') only.value = 'all'
})
// A type that nobody has is not offered, so its filter could be neither seen nor met.
watch(types, (left) => {
  if (!left.includes(type.value)) type.value = ''
})
</script>

<template>
  <SearchBar
    v-model="search"
    :label="t('ranch.search')"
    :filtered="only !== 'all' || type !== ''"
    :compact="compact"
    @arrange="arranging = true"
  />
  <VirtualGrid
    v-if="shown.length > 0"
    v-slot="{ item: owned, tabindex }"
    class="grid"
    :items="shown"
    :label="t('ranch.stored')"
    :cell-width="compact ? 8.2 : 5.2"
    :cell-height="compact ? 2.8 : 6.5"
  >
    <OwnedCard
      :owned="owned"
      :compact="compact"
      :ready="ready.has(owned.id)"
      :selected="selection?.has(owned.id)"
      :tabindex="tabindex"
      @click="pick(owned)"
    />
  </VirtualGrid>
  <p v-else class="well note grid nobody">
    {{ t(game.ranch.length > 0 ? 'ranch.noMatch' : 'ranch.empty') }}
  </p>
  <div class="row end footer">
    <p :class="hidden > 0 ? 'problem' : 'note'" role="status">{{ tally }}</p>
    <UndoRelease v-if="!selection" />
    <ReleaseMany ref="releaseMany" v-model="selection" :hidden="hidden" @spares="selectSpares" />
  </div>

  <ArrangeDialog
    v-if="arranging"
    v-model:order="order"
    v-model:only="only"
    v-model:type="type"
    :types="types"
    @close="arranging = false"
  />
</template>

<style scoped>
.grid {
  flex: 1;
}

.nobody {
  display: grid;
  place-items: center;
  font-size: 1rem;
}

.footer {
  gap: 0.1rem var(--gap-small);
}

.footer p {
  margin-right: auto;
  font-size: var(--text-small);
}
</style>

<script setup lang="ts">
import { MAX_RANCH } from '@game/adventure/limits'
import { browseRanch, type RanchQuery } from '@game/adventure/ranch/browsing'
import type { OwnedMonster } from '@game/adventure/schema'
import { ListFilter, Wind } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { formatNumber, t } from '../../i18n'
import { useMessages } from '../../stores/messages'
import GameButton from '../../ui/GameButton.vue'
import TextField from '../../ui/TextField.vue'
import VirtualGrid from '../../ui/VirtualGrid.vue'
import ReleaseQuestion from '../kit/ReleaseQuestion.vue'
import { playAdventure, useAdventure, useWorld } from '../play'
import ArrangeDialog from './ArrangeDialog.vue'
import OwnedCard from './OwnedCard.vue'
import { readyToEvolve } from './ready-to-evolve'

const emit = defineEmits<{ open: [id: number] }>()

const game = useAdventure()
const world = useWorld()
const messages = useMessages()
const search = ref('')
const order = ref<RanchQuery['order']>('newest')
const only = ref<RanchQuery['only']>('all')
const type = ref('')
const asking = ref<'arrangement' | 'release'>()
/** Undefined unless many are being chosen. */
const selection = shallowRef<ReadonlySet<number>>()
const focusedId = ref<number>()

const query = computed(() => ({
  search: search.value,
  order: order.value,
  only: only.value,
  monsterType: type.value || null,
}))
const shown = computed(() => browseRanch(game.value, world, query.value))
const ready = computed(() => readyToEvolve(game.value))
const types = computed(() =>
  [...new Set(game.value.ranch.map(({ name }) => world.named(name).type))].sort(),
)
const leaving = computed(() => game.value.ranch.filter(({ id }) => selection.value?.has(id)))
/** One card is in the Tab order; the direction keys reach the rest. */
const tabStop = computed(
  () => (shown.value.find(({ id }) => id === focusedId.value) ?? shown.value[0])?.id,
)
const tally = computed(() => {
  const { length } = game.value.ranch
  if (shown.value.length < length) return t('ranch.shown', { count: shown.value.length })
  return t('ranch.count', { part: formatNumber(length), all: formatNumber(MAX_RANCH) })
})

function pick({ id, locked }: OwnedMonster): void {
  if (!selection.value) return emit('open', id)
  if (locked) return messages.refuse({ code: 'monster-locked' })
  const next = new Set(selection.value)
  if (!next.delete(id)) next.add(id)
  selection.value = next
}

function selectSpares(): void {
  only.value = 'spare'
  selection.value = new Set(shown.value.map(({ id }) => id))
}

function askToRelease(): void {
  if (leaving.value.length > 0) asking.value = 'release'
  else messages.toast(t('ranch.noneSelected'), 'problem')
}

function stopSelecting(): void {
  selection.value = undefined
  if (only.value === 'spare') only.value = 'all'
}

async function release(): Promise<void> {
  asking.value = undefined
  const ids = leaving.value.map(({ id }) => id)
  if (await playAdventure({ type: 'release', ids, confirmed: true })) stopSelecting()
}
</script>

<template>
  <div class="row tools">
    <TextField v-model="search" class="search" :label="t('ranch.search')" compact />
    <GameButton
      size="small"
      :tone="only === 'all' && !type ? 'plain' : 'sun'"
      :icon="ListFilter"
      @click="asking = 'arrangement'"
    >
      {{ t('ranch.arrange') }}
    </GameButton>
  </div>
  <VirtualGrid
    v-if="shown.length > 0"
    v-slot="{ item: owned }"
    class="grid"
    :items="shown"
    :label="t('ranch.stored')"
    :cell-width="5.2"
    :cell-height="6.5"
  >
    <OwnedCard
      :owned="owned"
      :ready="ready.has(owned.name)"
      :selected="selection?.has(owned.id)"
      :tabindex="owned.id === tabStop ? 0 : -1"
      @focus="focusedId = owned.id"
      @click="pick(owned)"
    />
  </VirtualGrid>
  <p v-else class="well note grid nobody">
    {{ t(game.ranch.length > 0 ? 'ranch.noMatch' : 'ranch.empty') }}
  </p>
  <div class="row end footer">
    <p class="note" role="status">{{ tally }}</p>
    <template v-if="selection">
      <GameButton size="small" @click="selectSpares">{{ t('ranch.selectSpares') }}</GameButton>
      <GameButton size="small" tone="coral" @click="askToRelease">{{
        t('ranch.releaseMany', { count: leaving.length })
      }}</GameButton>
    </template>
    <GameButton
      v-if="game.ranch.length > 0"
      size="small"
      :icon="selection ? undefined : Wind"
      @click="selection ? stopSelecting() : (selection = new Set())"
    >
      {{ t(selection ? 'common.cancel' : 'ranch.selectMany') }}
    </GameButton>
  </div>

  <ArrangeDialog
    v-if="asking === 'arrangement'"
    v-model:order="order"
    v-model:only="only"
    v-model:type="type"
    :types="types"
    @close="asking = undefined"
  />
  <ReleaseQuestion
    v-if="asking === 'release'"
    :monsters="leaving"
    @confirm="release"
    @close="asking = undefined"
  />
</template>

<style scoped>
.tools {
  align-items: start;
}

.tools > button {
  margin-top: 0.2rem;
}

.search {
  flex: 1 1 12rem;
}

.grid {
  flex: 1;
}

.nobody {
  display: grid;
  place-items: center;
  font-size: 1rem;
}

.footer p {
  margin-right: auto;
}

@container window (width < 56rem) {
  .grid {
    flex: 0 0 12rem;
  }
}
</style>

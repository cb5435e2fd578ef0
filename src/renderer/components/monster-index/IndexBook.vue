<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import { Copy, Swords } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { byTypeName, t, typeName } from '@shared/translator'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useGame } from '@renderer/app/stores/game'
import GameButton from '@renderer/ui/GameButton.vue'
import VirtualGrid from '@renderer/ui/VirtualGrid.vue'
import DuelPage from './DuelPage.vue'
import TypeTabs from './TypeTabs.vue'

defineProps<{
  /** The line under a page's heading. */
  summaryOf: (monsters: readonly Monster[]) => string
  /** Whether a type's listing can be copied. */
  copyable?: boolean
  /** Whether a species has been met. Without it, all have. */
  isKnown?: (name: string) => boolean
}>()
const emit = defineEmits<{ choose: [monster: Monster] }>()
defineSlots<{
  card(props: { monster: Monster }): unknown
  page(props: { monster: Monster }): unknown
}>()

const { roster } = useGame()
const desktop = useDesktop()
const type = ref<string | null>(null)
const monsters = computed(() => (type.value === null ? roster.monsters : roster.ofType(type.value)))
const heading = computed(() => (type.value ? typeName(type.value) : t('classicIndex.all')))
const showsDuelCards = ref(false)
const shown = shallowRef<Monster>()

watch(monsters, ([first]) => (shown.value = first), { immediate: true })
</script>

<template>
  <div class="index-book">
    <TypeTabs v-model="type" :types="roster.types.toSorted(byTypeName)" />
    <div class="book">
      <section :key="heading" class="stack leaf cards">
        <div class="row heading">
          <h2 class="typed">{{ heading }}</h2>
          <p class="note">{{ summaryOf(monsters) }}</p>
          <GameButton
            v-if="copyable && type"
            size="small"
            :icon="Copy"
            :effect="null"
            @click="desktop.copy(roster.listing(type))"
          >
            {{ t('classicIndex.copy') }}
          </GameButton>
          <GameButton
            size="small"
            :tone="showsDuelCards ? 'sun' : 'plain'"
            :icon="Swords"
            :aria-pressed="showsDuelCards"
            effect="page"
            @click="showsDuelCards = !showsDuelCards"
          >
            {{ t('duelSetup.card.all') }}
          </GameButton>
        </div>
        <VirtualGrid
          v-slot="{ item, tabindex }"
          class="grid"
          :items="monsters"
          :label="heading"
          :cell-width="6.3"
          :cell-height="7.7"
        >
          <button
            class="card-button"
            :tabindex="tabindex"
            :aria-current="item === shown || undefined"
            @focus="shown = item"
            @click="emit('choose', item)"
          >
            <slot name="card" :monster="item" />
          </button>
        </VirtualGrid>
      </section>
      <section class="stack leaf detail" aria-live="polite" aria-atomic="true">
        <DuelPage
          v-if="shown && showsDuelCards"
          :monster="shown"
          :is-known="isKnown?.(shown.name) ?? true"
        />
        <slot v-else-if="shown" name="page" :monster="shown" />
      </section>
    </div>
  </div>
</template>

<style scoped>
.index-book {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / fit-content(9.5rem) minmax(0, 1fr);
  width: min(70rem, 100%);
  min-height: 0;
  margin: 0 auto;
}

.book {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(20.5rem, 46%);
  padding: calc(0.55 * var(--unscaled)) calc(0.7 * var(--unscaled)) calc(0.9 * var(--unscaled));
  border: var(--line) solid var(--outline);
  border-radius: var(--radius-large);
  background: #3f8f63;
  box-shadow:
    inset 0 -0.3rem #00000030,
    0 0.35rem var(--shadow);
}

.leaf {
  gap: var(--gap-small);
  padding: var(--gap);
  border: 0.12rem solid var(--outline);
  background: var(--paper);
}

.cards {
  --figure: 5rem;
  --name-size: 0.8rem;

  border-radius: var(--radius) 0.3rem 0.3rem var(--radius);
  box-shadow: inset calc(-0.7 * var(--unscaled)) 0 var(--paper-sunk);
  transform-origin: right;
  animation: turn-page calc(160ms * var(--tempo)) ease-out;
}

.detail:focus {
  outline-offset: -0.3rem;
}

.detail {
  padding-left: calc(1.4 * var(--unscaled));
  overflow: hidden auto;
  pointer-events: auto;
  border-left: 0;
  border-radius: 0.3rem var(--radius) var(--radius) 0.3rem;
  box-shadow: inset calc(0.7 * var(--unscaled)) 0 var(--paper-sunk);
}

.heading {
  min-height: calc(2.2 * var(--unscaled));
  margin-bottom: 0.2rem;
  padding: 0 var(--gap-small);
}

.heading h2 {
  font-size: var(--text-heading);
}

.heading button:first-of-type {
  margin-left: auto;
}

.grid {
  flex: 1;
}

[aria-current] :deep(.card) {
  background: var(--sun);
  color: var(--ink);
}

@keyframes turn-page {
  from {
    transform: scaleX(0.82);
  }
}
</style>

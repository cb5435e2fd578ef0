<script setup lang="ts">
import { oddsOf, plainTerms } from '@game/encounter/throw'
import { TriangleAlert } from '@lucide/vue'
import { unrefElement } from '@vueuse/core'
import { ref, watch, type ComponentPublicInstance } from 'vue'
import { sound } from '../../audio/sound'
import { formatChance, formatNumber, t } from '../../i18n'
import PortraitFrame from '../../ui/PortraitFrame.vue'
import RarityStars from '../../ui/RarityStars.vue'
import TypeBadge from '../../ui/TypeBadge.vue'
import VirtualGrid from '../../ui/VirtualGrid.vue'
import { check, type Sketch } from './sketch'
import { useWorkshop } from './workshop'

const HEADINGS = ['name', 'type', 'strength', 'rarity'] as const
const ROW_REM = 3.7
/** Wider than any window, so that there is one monster a row. */
const WHOLE_WIDTH = 1000

const emit = defineEmits<{ edit: [] }>()

const workshop = useWorkshop()
const grid = ref<ComponentPublicInstance>()

function catchChance(sketch: Sketch): string {
  const { caught, rolls } = oddsOf(plainTerms(check(sketch).monster, workshop.topRoll))
  return formatChance(caught / rolls)
}

function press(position: number): void {
  sound.play('select')
  if (position === workshop.position) emit('edit')
  else workshop.choose(position)
}

/** The row may not exist yet, so its place is worked out. */
function showChosenRow(): void {
  const scroller = unrefElement(grid)
  if (!scroller) return
  const row = ROW_REM * parseFloat(getComputedStyle(document.documentElement).fontSize)
  const top = workshop.position * row
  const least = top + 1.25 * row - scroller.clientHeight
  scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, least), top)
}

watch(() => workshop.chosen, showChosenRow, { flush: 'post' })
</script>

<template>
  <div class="columns note headings" aria-hidden="true">
    <span />
    <span v-for="heading in HEADINGS" :key="heading" :class="heading">{{
      t(`rosters.fields.${heading}`)
    }}</span>
    <span class="chance">{{ t('odds.caught') }}</span>
  </div>
  <VirtualGrid
    ref="grid"
    v-slot="{ item, index }"
    class="rows"
    :items="workshop.sketches"
    :label="t('rosters.workshop.table')"
    :cell-width="WHOLE_WIDTH"
    :cell-height="ROW_REM"
  >
    <button
      class="card-button columns"
      :aria-current="index === workshop.position"
      data-repeatable
      @click="press(index)"
    >
      <PortraitFrame :monster="check(item).monster" />
      <span class="name" dir="auto">{{ item.name || t('rosters.workshop.nameless') }}</span>
      <TypeBadge class="type" :type="item.type" />
      <span v-if="workshop.unfinished.has(item.id)" class="unfinished">
        <TriangleAlert aria-hidden="true" /> {{ t('rosters.workshop.needsWork') }}
      </span>
      <template v-else>
        <span class="strength">{{ formatNumber(check(item).monster.strength) }}</span>
        <RarityStars :rarity="item.rarity" />
        <span class="chance">{{ catchChance(item) }}</span>
      </template>
    </button>
  </VirtualGrid>
</template>

<style scoped>
.rows {
  flex: 1;
}

.columns {
  display: grid;
  grid-template-columns: 2.6rem minmax(0, 1fr) 5.6rem 3.4rem 4.4rem 3.3rem;
  align-items: center;
  gap: var(--gap-small);
  text-align: left;
}

.headings {
  margin: 0 1.6rem -0.5rem 0.6rem;
  white-space: nowrap;
}

button {
  padding: 0 0.5rem 0 0.2rem;
  border: 0.12rem solid var(--outline);
  background: var(--paper-raised);
  font-size: 0.85rem;
}

[aria-current='true'] {
  --text-soft: var(--ink);

  background: color-mix(in srgb, var(--sun) 60%, var(--cream));
  color: var(--ink);
}

button .name {
  font: 600 1rem/1.3 var(--font-display);
}

button :is(.name, .strength, .chance),
.type :deep(.typed) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.type {
  justify-self: start;
  max-width: 100%;
}

.strength,
.chance {
  text-align: right;
}

.unfinished {
  display: flex;
  grid-column: span 3;
  justify-self: end;
  gap: 0.3rem;
  padding: 0.2rem 0.6rem;
  border-radius: var(--round);
  background: var(--coral);
  color: var(--ink);
}

@container window (width < 40rem) {
  .columns {
    grid-template-columns: 2.6rem minmax(0, 1fr) 5.6rem 3.4rem 4.4rem;
  }

  .chance {
    display: none;
  }

  .unfinished {
    grid-column: span 2;
  }
}
</style>

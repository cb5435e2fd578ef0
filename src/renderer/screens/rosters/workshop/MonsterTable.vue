<script setup lang="ts">
import { unrefElement } from '@vueuse/core'
import { ref, watch, type ComponentPublicInstance } from 'vue'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import VirtualGrid from '@renderer/ui/VirtualGrid.vue'
import MonsterRow from './MonsterRow.vue'
import { useWorkshop } from './workshop'

const HEADINGS = ['name', 'type', 'strength', 'rarity'] as const
const ROW_REM = 3.7
/** Wider than any window, so that there is one monster a row. */
const WHOLE_WIDTH = 1000

const emit = defineEmits<{ edit: [] }>()

const workshop = useWorkshop()
const grid = ref<ComponentPublicInstance>()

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
    <MonsterRow
      class="columns"
      :sketch="item"
      :top-roll="workshop.topRoll"
      :chosen="index === workshop.position"
      :unfinished="workshop.unfinished.has(item.id)"
      @press="press(index)"
    />
  </VirtualGrid>
</template>

<style scoped>
.rows {
  flex: 1;
}

.columns {
  display: grid;
  grid-template-columns: 2.6rem minmax(0, 1fr) 6.3rem 3.6rem 4.4rem 3.7rem;
  align-items: center;
  gap: var(--gap-small);
  text-align: left;
}

.headings {
  margin: 0 1.6rem -0.25rem 0.6rem;
  white-space: nowrap;
}

.strength,
.chance {
  justify-self: end;
  text-align: right;
}

@container style(--large-text: true) {
  /* Names alone: the bench beside the list has the chosen monster's figures. */
  .headings {
    display: none;
  }

  .columns {
    grid-template-columns: 2.6rem minmax(0, 1fr);
    grid-auto-flow: column;
  }
}
</style>

<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'

const { items, cellWidth, cellHeight } = defineProps<{
  items: readonly Item[]
  label: string
  /** In rem. Cells are stretched to fill a row. */
  cellWidth: number
  cellHeight: number
}>()
defineSlots<{ default(cell: { item: Item; index: number }): unknown }>()

const scroller = useTemplateRef('scroller')
const { width } = useElementSize(scroller)
const { width: rem } = useElementSize(useTemplateRef('ruler'), { width: 16, height: 0 })
const columns = computed(() => Math.max(Math.floor(width.value / (cellWidth * rem.value)), 1))

const rows = useVirtualizer(
  computed(() => ({
    count: width.value > 0 ? Math.ceil(items.length / columns.value) : 0,
    getScrollElement: () => scroller.value,
    estimateSize: () => cellHeight * rem.value,
    // The arrow keys need the next row to exist before it is in sight.
    overscan: 2,
  })),
)
watch(rem, () => rows.value.measure())

const cells = computed(() =>
  rows.value.getVirtualItems().flatMap((row) => {
    const first = row.index * columns.value
    return items.slice(first, first + columns.value).map((item, column) => ({
      item,
      index: first + column,
      place: { top: `${row.start}px`, left: `${(column / columns.value) * 100}%` },
    }))
  }),
)
</script>

<!-- Only the rows in sight exist, so the length of the list costs nothing. -->
<template>
  <div ref="scroller" class="scrolls">
    <div ref="ruler" class="ruler" />
    <ul :aria-label="label" :style="{ height: `${rows.getTotalSize()}px` }">
      <li
        v-for="{ item, index, place } in cells"
        :key="index"
        :style="{ ...place, width: `${100 / columns}%`, height: `${cellHeight}rem` }"
        :aria-posinset="index + 1"
        :aria-setsize="items.length"
      >
        <slot :item="item" :index="index" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.scrolls {
  scrollbar-gutter: stable;
  /* Its own layer: scrolling then moves pixels rather than painting them again. */
  will-change: scroll-position;
}

.ruler {
  width: 1rem;
}

ul {
  position: relative;
}

li {
  position: absolute;
  padding: 0.25rem 0.25rem 0.4rem;
}
</style>

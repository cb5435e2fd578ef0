<script setup lang="ts" generic="Item">
import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'

const { items, cellWidth, cellHeight } = defineProps<{
  items: readonly Item[]
  label: string
  /** In rem. Cells are stretched to fill a row. */
  cellWidth: number
  cellHeight: number
}>()
defineSlots<{
  /** `tabindex` makes the grid one stop for Tab. The direction keys reach the other cells. */
  default(cell: { item: Item; index: number; tabindex: 0 | -1 }): unknown
}>()

const scroller = useTemplateRef('scroller')
const { width } = useElementSize(scroller)
const { width: rem } = useElementSize(useTemplateRef('ruler'), { width: 16, height: 0 })
const columns = computed(() => Math.max(Math.floor(width.value / (cellWidth * rem.value)), 1))

const lastFocused = ref(0)
const current = computed(() => Math.min(lastFocused.value, items.length - 1))
const currentRow = computed(() => Math.floor(current.value / columns.value))

/** Focus would be lost with its row, and the arrow keys go on from it to the rows on either side. */
const keepingRow =
  (row: number) =>
  (range: Range): number[] => {
    const kept = [row - 1, row, row + 1].filter((each) => each >= 0 && each < range.count)
    return [...new Set([...defaultRangeExtractor(range), ...kept])].sort((a, b) => a - b)
  }

const rows = useVirtualizer(
  computed(() => ({
    count: width.value > 0 ? Math.ceil(items.length / columns.value) : 0,
    getScrollElement: () => scroller.value,
    estimateSize: () => cellHeight * rem.value,
    // The arrow keys need the next row to exist before it is in sight.
    overscan: 2,
    rangeExtractor: keepingRow(currentRow.value),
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

<!-- Only the rows in sight and around the focus exist, so the length of the list costs nothing. -->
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
        @focusin="lastFocused = index"
      >
        <slot :item="item" :index="index" :tabindex="index === current ? 0 : -1" />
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

<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { cacheBitmap, cachedBitmap } from '@renderer/art/bitmap-cache'
import { portraitArt } from '@renderer/art/gallery'
import { CARDS_ON_A_PAGE, inGroupsOf, type Printable } from './deck'
import { fitText } from './fit-text'
import TradingCard from './TradingCard.vue'

/** About 300 to the inch, on a card whose portrait has the most room. */
const PORTRAIT_PIXELS = 512

/** In millimetres, across three cards each way. */
const COLUMNS = [0, 63, 126, 189]
const ROWS = [0, 88, 176, 264]
/** A cross at each corner, which is still there when a printer leaves out the margin. */
const CUT_MARKS = [
  ...COLUMNS.flatMap((x) => ROWS.map((y) => `M${x - 1.5} ${y}h3M${x} ${y - 1.5}v3`)),
  ...COLUMNS.map((x) => `M${x} 0v-6M${x} 264v6`),
  ...ROWS.map((y) => `M0 ${y}h-6M189 ${y}h6`),
].join('')

const { deck } = defineProps<{ deck: readonly Printable[]; rosterName: string }>()

const root = useTemplateRef('root')

/** Readies the sheets for printing, and yields the number of cards done after each. */
async function* draw(): AsyncGenerator<number> {
  const width = PORTRAIT_PIXELS / devicePixelRatio
  for (const [place, canvas] of root.value?.querySelectorAll('canvas').entries() ?? []) {
    const art = deck[place] && portraitArt(deck[place].monster)
    if (!art) continue
    await cacheBitmap(art, width)
    const bitmap = cachedBitmap(art, width)
    if (bitmap) canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
    yield place + 1
  }
  if (root.value) await fitText(root.value)
}

defineExpose({ draw })
</script>

<!-- Out of sight on the screen, and all that there is on paper. -->
<template>
  <Teleport to="body">
    <div ref="root" class="card-sheets" inert>
      <div v-for="(page, place) in inGroupsOf(CARDS_ON_A_PAGE, deck)" :key="place" class="page">
        <div class="nine">
          <TradingCard
            v-for="each in page"
            :key="each.number"
            v-bind="each"
            :roster-name="rosterName"
          >
            <canvas :width="PORTRAIT_PIXELS" :height="PORTRAIT_PIXELS" />
          </TradingCard>
          <svg class="marks" viewBox="-6 -6 201 276"><path :d="CUT_MARKS" /></svg>
        </div>
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
.page {
  display: grid;
  place-content: center;
  height: 100vh;
  break-inside: avoid;
}

.nine {
  position: relative;
  display: grid;
  grid-template: repeat(3, 88mm) / repeat(3, 63mm);
}

.marks {
  position: absolute;
  inset: -6mm;
  width: 201mm;
  height: 276mm;
  fill: none;
  stroke: var(--ink);
  stroke-width: 0.15;
}

@media screen {
  .card-sheets {
    position: fixed;
    top: 0;
    visibility: hidden;
  }
}

@media print {
  :global(:root:has(.card-sheets)) {
    color-scheme: light;
  }

  :global(body:has(> .card-sheets)) {
    height: auto;
    overflow: visible;
    background: white;
  }

  :global(body:has(> .card-sheets) > #app) {
    display: none;
  }
}
</style>

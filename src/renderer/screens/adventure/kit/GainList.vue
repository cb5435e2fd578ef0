<script setup lang="ts">
import type { AdventureEvent } from '@game/adventure/events'
import { BookCheck, Coins, Heart, Medal, Sparkles } from '@lucide/vue'
import { computed, onMounted, type Component } from 'vue'
import { formatList, t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { nameOf } from '../words'

interface Gain {
  readonly icon: Component
  readonly tone: 'coral' | 'sun' | 'lilac' | 'sky'
  readonly text: string
}

const { events } = defineProps<{ events: readonly AdventureEvent[] }>()

/** Those who gained alike share a line, as a whole party can gain at once. */
function bondGains(): Gain[] {
  const grown = events.filter((event) => event.type === 'bond-grew')
  const shared = [...new Set(grown.map(({ amount }) => amount))].map((amount): Gain => {
    const group = grown.filter((event) => event.amount === amount)
    const names = formatList(group.map(({ monster }) => nameOf(monster)))
    return { icon: Heart, tone: 'coral', text: t('gains.bond', { names, amount }) }
  })
  const steps = grown.flatMap(({ monster, canNowEvolve, rankRose }): Gain | [] => {
    const name = nameOf(monster)
    if (canNowEvolve) return { icon: Sparkles, tone: 'lilac', text: t('gains.evolve', { name }) }
    return rankRose ? { icon: Medal, tone: 'sun', text: t('gains.rank', { name }) } : []
  })
  return [...shared, ...steps]
}

const gains = computed((): Gain[] => [
  ...events.flatMap((event): Gain | [] =>
    event.type === 'duel-ended' && event.coins > 0
      ? { icon: Coins, tone: 'sun', text: t('adventure.encounter.duplicate', event) }
      : [],
  ),
  ...bondGains(),
  ...events
    .filter((event) => event.type === 'research-done')
    .map((event): Gain => ({
      icon: BookCheck,
      tone: 'sky',
      text: t(`gains.research.${event.task}`, event),
    })),
])

onMounted(() => gains.value.forEach(({ text }) => useMessages().announce(text)))
</script>

<!-- What a catch or a win has brought. -->
<template>
  <ul v-if="gains.length > 0" class="row gains">
    <li
      v-for="({ icon, tone, text }, place) in gains"
      :key="place"
      :style="{ background: `var(--${tone})`, '--place': place }"
    >
      <component :is="icon" aria-hidden="true" /><span class="typed">{{ text }}</span>
    </li>
  </ul>
</template>

<style scoped>
.gains {
  gap: 0.25rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding: 0.1em 0.6em 0.1em 0.4em;
  border: 0.1rem solid var(--outline);
  border-radius: var(--radius-small);
  color: var(--ink);
  font: 600 0.85em / 1.15 var(--font-display);
  animation: pop-in calc(260ms * var(--tempo)) calc(var(--place) * 120ms * var(--tempo))
    var(--bounce) backwards;
}
</style>

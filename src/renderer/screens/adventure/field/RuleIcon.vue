<script setup lang="ts">
import type { HabitatRule } from '@game/adventure/view'
import { Cherry, Ear, Flame, Link, Users, Waves } from '@lucide/vue'

const LOOKS = {
  company: { icon: Users, tone: 'leaf' },
  tide: { icon: Waves, tone: 'sky' },
  hush: { icon: Ear, tone: 'lilac' },
  heat: { icon: Flame, tone: 'peach' },
  appetite: { icon: Cherry, tone: 'coral' },
  rope: { icon: Link, tone: 'sun' },
}

defineProps<{ rule: HabitatRule }>()
</script>

<template>
  <span class="badge" :style="{ background: `var(--${LOOKS[rule.id].tone})` }">
    <component :is="LOOKS[rule.id].icon" aria-hidden="true" />
  </span>
</template>

<style scoped>
.badge {
  display: inline-grid;
  flex: none;
  place-items: center;
  padding: 0.15em;
  border: 0.1rem solid var(--outline);
  border-radius: var(--round);
  color: var(--ink);
}
</style>

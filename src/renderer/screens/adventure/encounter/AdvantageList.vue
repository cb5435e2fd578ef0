<script setup lang="ts">
import type { Modifier } from '@game/adventure/view'
import { TrendingUp } from '@lucide/vue'
import { t } from '@shared/translator'

defineProps<{ modifiers: readonly Modifier[] }>()

function textOf(modifier: Modifier): string {
  if (modifier.kind === 'habitat') return t(`adventure.encounter.habitatHelp.${modifier.rule}`)
  const members = modifier.kind === 'party' ? modifier.memberIds.length : 1
  const count = modifier.kind === 'pity' ? modifier.escapes : members
  return t(`adventure.encounter.advantages.${modifier.kind}`, { count })
}
</script>

<template>
  <ul v-if="modifiers.length > 0">
    <li v-for="modifier in modifiers" :key="modifier.kind">
      <TrendingUp aria-hidden="true" />{{ textOf(modifier) }}
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  gap: 0.3rem;
  color: var(--text-good);
  font-size: var(--text-small);
  font-weight: 700;
}

/* With no room beside the monsters, these are left to the workings. */
@container window (width < 56rem) or (height < 35rem) {
  ul {
    display: none;
  }
}
</style>

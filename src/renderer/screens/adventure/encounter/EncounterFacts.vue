<script setup lang="ts">
import type { AdventureEncounterView, Modifier } from '@game/adventure/view'
import { Hourglass, TrendingUp } from '@lucide/vue'
import { t } from '@shared/translator'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'
import MarkTag from '../kit/MarkTag.vue'
import { useWorld } from '../play'

defineProps<{ encounter: AdventureEncounterView }>()

const world = useWorld()

function countOf(modifier: Modifier): number {
  if (modifier.kind === 'party') return modifier.memberIds.length
  return modifier.kind === 'pity' ? modifier.escapes : 1
}
</script>

<template>
  <div class="tags">
    <MarkTag v-if="encounter.isNew">{{ t('adventure.isNew') }}</MarkTag>
    <MarkTag v-if="encounter.gleaming" tone="lilac">{{ t('adventure.gleaming') }}</MarkTag>
    <MarkTag v-if="encounter.role !== 'wild'" tone="coral">{{
      t(`adventure.${encounter.role}`)
    }}</MarkTag>
  </div>
  <MonsterFacts :monster="world.named(encounter.name)" />
  <ul>
    <li>
      <Hourglass aria-hidden="true" />
      {{
        encounter.patience
          ? t('adventure.encounter.patience', encounter.patience)
          : t('adventure.encounter.patient')
      }}
    </li>
    <li v-for="modifier in encounter.modifiers" :key="modifier.kind" class="good">
      <TrendingUp aria-hidden="true" />
      {{ t(`adventure.encounter.advantages.${modifier.kind}`, { count: countOf(modifier) }) }}
    </li>
  </ul>
</template>

<style scoped>
.tags {
  position: absolute;
  top: -0.55rem;
  right: var(--gap);
  display: flex;
  gap: 0.2rem;
}

li {
  display: flex;
  gap: 0.3rem;
  font-size: var(--text-small);
}

.good {
  color: var(--text-good);
  font-weight: 700;
}

/* With no room under the monster, these are left to the workings. */
@container window (width < 56rem) or (height < 35rem) {
  .good {
    display: none;
  }
}

@container window (height < 26rem) {
  .facts :deep(.note) {
    display: none;
  }
}
</style>

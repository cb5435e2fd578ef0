<script setup lang="ts">
import type { AdventureEncounterView, Modifier, ThrowChoice } from '@game/adventure/view'
import { Hourglass, TrendingUp } from '@lucide/vue'
import { computed } from 'vue'
import { formatNumber, t } from '@shared/translator'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'
import MarkTag from '../kit/MarkTag.vue'
import { useWorld } from '../play'
import { itemName } from '../words'

const { encounter, choice } = defineProps<{
  encounter: AdventureEncounterView
  choice: ThrowChoice
}>()

const world = useWorld()

function describe(modifier: Modifier): string {
  const key = `adventure.encounter.modifiers.${modifier.kind}` as const
  if (modifier.kind === 'berry') return t(key, { factor: formatNumber(modifier.fleeFactor) })
  const factor = formatNumber(modifier.catchFactor)
  if (modifier.kind === 'party') return t(key, { factor, count: modifier.memberIds.length })
  return t(key, { factor, count: modifier.kind === 'sneak' ? modifier.sneaks : modifier.escapes })
}

const advantages = computed(() => {
  const { divisor, capsule } = choice
  const fromCapsule = { capsule: itemName(capsule), factor: divisor }
  const helps = divisor !== null && divisor > 1
  return [
    ...(helps ? [t('adventure.encounter.modifiers.capsule', fromCapsule)] : []),
    ...encounter.modifiers.map(describe),
  ]
})
</script>

<template>
  <h2 class="typed">{{ encounter.name }}</h2>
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
    <li v-for="advantage in advantages" :key="advantage" class="good">
      <TrendingUp aria-hidden="true" />{{ advantage }}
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
</style>

<script setup lang="ts">
import type { AdventureEncounterView, Modifier, ThrowChoice } from '@game/adventure/view'
import { Hourglass, TrendingUp } from '@lucide/vue'
import { computed } from 'vue'
import { formatNumber, t } from '../../i18n'
import MonsterFacts from '../../ui/MonsterFacts.vue'
import MarkTag from '../kit/MarkTag.vue'
import { useWorld } from '../play'
import { itemName } from '../words'

const { meeting, choice } = defineProps<{ meeting: AdventureEncounterView; choice: ThrowChoice }>()

const world = useWorld()

function describe(modifier: Modifier): string {
  const key = `adventure.meeting.modifiers.${modifier.kind}` as const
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
    ...(helps ? [t('adventure.meeting.modifiers.capsule', fromCapsule)] : []),
    ...meeting.modifiers.map(describe),
  ]
})
</script>

<template>
  <h2 class="typed">{{ meeting.name }}</h2>
  <div class="tags">
    <MarkTag v-if="meeting.isNew">{{ t('adventure.isNew') }}</MarkTag>
    <MarkTag v-if="meeting.gleaming" tone="lilac">{{ t('adventure.gleaming') }}</MarkTag>
    <MarkTag v-if="meeting.role !== 'wild'" tone="coral">{{
      t(`adventure.${meeting.role}`)
    }}</MarkTag>
  </div>
  <MonsterFacts :monster="world.named(meeting.name)" />
  <ul>
    <li>
      <Hourglass aria-hidden="true" />
      {{
        meeting.patience
          ? t('adventure.meeting.patience', meeting.patience)
          : t('adventure.meeting.patient')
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

<script setup lang="ts">
import type { AdventureEncounterView } from '@game/adventure/view'
import { Hourglass } from '@lucide/vue'
import { t } from '@shared/translator'
import RarityStars from '@renderer/components/monster/RarityStars.vue'
import TypeBadge from '@renderer/components/monster/TypeBadge.vue'
import MarkTag from '../kit/MarkTag.vue'
import { useWorld } from '../play'

defineProps<{ encounter: AdventureEncounterView }>()

const world = useWorld()
</script>

<template>
  <div class="tags">
    <MarkTag v-if="encounter.isNew">{{ t('adventure.isNew') }}</MarkTag>
    <MarkTag v-if="encounter.gleaming" tone="lilac">{{ t('adventure.gleaming') }}</MarkTag>
    <MarkTag v-if="encounter.role !== 'wild'" tone="coral">{{
      t(`adventure.${encounter.role}`)
    }}</MarkTag>
  </div>
  <div class="row facts">
    <TypeBadge :type="world.named(encounter.name).type" />
    <RarityStars :rarity="world.named(encounter.name).rarity" />
  </div>
  <div class="row state">
    <slot />
    <p v-if="encounter.patience && encounter.throws[0].chance < 1" class="patience">
      <Hourglass aria-hidden="true" />{{ t('adventure.encounter.patience', encounter.patience) }}
    </p>
  </div>
</template>

<style scoped>
.tags {
  position: absolute;
  top: -0.7rem;
  right: var(--gap);
  display: flex;
  gap: 0.2rem;
}

.facts,
.state {
  gap: 0.1rem var(--gap-small);
}

.state {
  flex-basis: 100%;
}

.state:not(:has(*)) {
  display: none;
}

.patience {
  display: flex;
  align-items: center;
  gap: 0.2rem;
  font-size: var(--text-small);
}

@container window (width < 56rem) or (height < 35rem) {
  .tags {
    top: -0.4rem;
  }
}

@container window (height < 26rem) {
  .facts,
  .patience {
    font-size: 0.7rem;
  }
}
</style>

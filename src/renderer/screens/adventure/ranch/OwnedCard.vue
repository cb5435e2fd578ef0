<script setup lang="ts">
import { bondOf } from '@game/adventure/ranch/bond'
import type { OwnedMonster } from '@game/adventure/state'
import { ArrowBigUp, Check, Crown, Sparkles, Star } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@shared/translator'
import MonsterCard from '@renderer/components/monster/MonsterCard.vue'
import BondHearts from '../kit/BondHearts.vue'
import { useWorld } from '../play'
import { formOf, nameOf } from '../words'

const {
  owned,
  leader,
  ready,
  selected = undefined,
} = defineProps<{
  owned: OwnedMonster
  /** A strip with the name beside the face, for large text. */
  compact?: boolean
  leader?: boolean
  /** It has the bond to evolve. */
  ready?: boolean
  /** Undefined unless many are being chosen. */
  selected?: boolean
}>()

const world = useWorld()
const marks = computed(() =>
  [
    { on: leader, icon: Crown, fill: 'var(--sun)', label: t('adventure.leader') },
    { on: owned.locked, icon: Star, fill: 'var(--coral)', label: t('adventure.favourite') },
    { on: owned.gleaming, icon: Sparkles, fill: 'var(--lilac)', label: t('adventure.gleaming') },
    { on: ready, icon: ArrowBigUp, fill: 'var(--leaf)', label: t('ranch.canEvolve') },
  ].filter(({ on }) => on),
)
</script>

<template>
  <button class="card-button" :class="{ strip: compact }" :aria-pressed="selected">
    <MonsterCard :monster="world.named(owned.name)" :name="nameOf(owned)" :form="formOf(owned)">
      <span class="marks">
        <component
          :is="icon"
          v-for="{ icon, fill, label } in marks"
          :key="label"
          role="img"
          aria-hidden="false"
          :aria-label="label"
          :style="{ fill }"
        />
      </span>
      <BondHearts v-if="owned.bond && !compact" class="bond" :bond="bondOf(owned)" />
      <Check v-if="selected" class="tick" aria-hidden="true" />
    </MonsterCard>
  </button>
</template>

<style scoped>
.marks {
  position: absolute;
  top: 0.3rem;
  right: 0.3rem;
  display: grid;
  color: var(--ink);
  font-size: 0.85rem;
}

.bond {
  position: absolute;
  top: calc(var(--figure) - 0.25rem);
  left: 50%;
  padding: 0.05rem 0.15rem;
  border-radius: var(--round);
  background: var(--cream);
  font-size: 0.46rem;
  translate: -50%;
}

[aria-pressed='true'] :deep(.card) {
  background: var(--coral);
  color: var(--ink);
}

.tick {
  position: absolute;
  top: 0.15rem;
  left: 0.15rem;
  padding: 0.15rem;
  border-radius: var(--round);
  background: var(--ink);
  color: var(--cream);
}

.strip {
  --figure: 1.6rem;
  --name-size: 0.8rem;
}

.strip :deep(.card) {
  flex-direction: row;
  gap: 0.25rem;
  padding: 0.08rem 0.2rem 0.08rem 0.08rem;
  border-radius: var(--radius-small);
}

.strip :deep(.picture) {
  border-radius: 0.4rem;
}

.strip .marks {
  position: static;
  display: flex;
  margin-left: auto;
  font-size: 0.65rem;
}
</style>

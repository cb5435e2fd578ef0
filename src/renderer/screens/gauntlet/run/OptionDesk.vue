<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { refusalText, t } from '@shared/translator'
import DuelCard from '@renderer/components/duel/DuelCard.vue'
import { paragraph } from '@renderer/components/duel/terms'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { deedText, memberResult, recruitOf, resultLines } from './options'
import type { Option, Variant } from './options'

const { option } = defineProps<{ option: Option }>()
const emit = defineEmits<{ take: [variant: Variant] }>()

const first = computed(() => option[0])
const recruit = computed(() => recruitOf(first.value))
</script>

<!-- The option that is being looked at, with the buttons that take it. -->
<template>
  <div class="option">
    <DuelCard v-if="recruit" :card="recruit" form="faceless" />
    <p v-if="first.refusal" class="problem alone" role="alert">
      {{ refusalText({ code: `gauntlet-${first.refusal}` }) }}
    </p>
    <template v-else-if="first.member">
      <h2 id="who" class="typed">
        {{ t(`gauntlet.offers.${recruit ? 'whoLeaves' : 'who'}`, { deed: deedText(first) }) }}
      </h2>
      <div class="members" :class="{ leaving: recruit }" role="group" aria-labelledby="who">
        <template v-for="variant in option" :key="variant.offer">
          <button
            v-if="variant.member"
            class="card-button"
            :aria-description="recruit && memberResult(variant, variant.member)"
            @click="emit('take', variant)"
          >
            <PortraitFrame :monster="variant.member" outlined />
            <span>
              <strong class="typed">{{ variant.member.name }}</strong>
              <span v-if="!recruit">{{ memberResult(variant, variant.member) }}</span>
            </span>
          </button>
        </template>
      </div>
    </template>
    <template v-else>
      <p v-if="!recruit" class="alone typed">{{ paragraph(...resultLines(first)) }}</p>
      <GameButton
        class="alone"
        tone="sun"
        :icon="Check"
        :effect="null"
        @click="emit('take', first)"
      >
        {{ deedText(first) }}
      </GameButton>
    </template>
  </div>
</template>

<style scoped>
.option {
  display: grid;
  gap: var(--gap-small);
}

/* The tile has them already. */
.option :deep(.figures) {
  display: none;
}

.alone {
  justify-self: center;
  text-align: center;
}

h2 {
  font-size: 1rem;
}

.members {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(var(--least, 15rem), 100%), 1fr));
  gap: var(--gap-small);
}

.leaving {
  --least: 7.8rem;
}

.card-button {
  display: grid;
  grid-template-columns: calc(var(--face, 3) * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap-small);
  padding: 0.25rem;
  border: var(--line) solid var(--outline);
  background: var(--leaf);
  color: var(--ink);
  font-size: 0.75rem;
  line-height: 1.15;
  text-align: start;
}

.leaving .card-button {
  --face: 2;

  background: var(--coral);
}

strong {
  display: block;
  font: 600 0.9rem var(--font-display);
}
</style>

<script setup lang="ts">
import type { GauntletView } from '@game/gauntlet/view-types'
import { Lock, Star } from '@lucide/vue'
import { useId } from 'vue'
import { formatNumber, t } from '@shared/translator'
import { sound } from '@renderer/audio/sound'

const { view } = defineProps<{ view: GauntletView }>()
const chosen = defineModel<number>({ required: true })

const name = useId()

function stateOf(tier: number): string | undefined {
  if (tier > view.openTier) return t('gauntlet.lobby.closed', { tier: tier - 1 })
  return view.tiers[tier - 1]?.cleared ? t('gauntlet.lobby.cleared') : undefined
}
</script>

<!-- A stair of tiers. A closed one can be chosen too, to read what it adds. -->
<template>
  <fieldset>
    <legend class="field-label">{{ t('gauntlet.lobby.tiers') }}</legend>
    <div class="stair">
      <label
        v-for="({ cleared }, below) in view.tiers"
        :key="below"
        class="choice"
        :class="{ cleared, closed: below >= view.openTier }"
        :style="{ '--below': below }"
      >
        <input
          v-model="chosen"
          type="radio"
          :name="name"
          :value="below + 1"
          :aria-label="t('gauntlet.tier', { tier: below + 1 })"
          :aria-description="stateOf(below + 1)"
          @change="sound.play('toggle')"
        />
        {{ formatNumber(below + 1) }}
        <Lock v-if="below >= view.openTier" aria-hidden="true" />
        <Star v-else aria-hidden="true" />
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  position: absolute;
}

.stair {
  display: grid;
  grid-template-columns: repeat(10, 1fr);
  align-items: end;
  gap: calc(0.25 * var(--unscaled));
  padding-top: calc(2.4rem - 2 * var(--unscaled));
}

.choice {
  display: grid;
  align-content: space-between;
  justify-items: center;
  height: calc(2.8rem + var(--below) * 0.3 * var(--unscaled));
  padding: 0.1rem 0 0.35rem;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius) var(--radius) var(--radius-small) var(--radius-small);
  background: var(--leaf);
  box-shadow:
    inset 0 -0.22rem #33284a24,
    var(--halo, 0 0 transparent);
  color: var(--ink);
  font: 600 1.15rem var(--font-display);
}

.choice > svg {
  width: 0.9rem;
  height: 0.9rem;
}

.cleared > svg {
  fill: var(--cream);
}

.closed {
  background: #d6d2e4;
}

.choice:has(:checked) {
  background: var(--sun);
  translate: 0 -0.25rem;
}
</style>

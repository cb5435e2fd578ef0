<script setup lang="ts">
import { RARITIES, type Rarity } from '@game/roster/monster'
import { Star } from '@lucide/vue'
import { useId } from 'vue'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'

const rarity = defineModel<Rarity>({ required: true })
const name = useId()
</script>

<template>
  <fieldset>
    <legend class="field-label">{{ t('rosters.fields.rarity') }}</legend>
    <div class="stars">
      <label v-for="step in RARITIES" :key="step" class="choice">
        <input
          v-model="rarity"
          type="radio"
          :name="name"
          :value="step"
          :aria-label="t('rosters.workshop.stars', { count: step })"
          @change="sound.play('toggle')"
        />
        <Star :class="step <= rarity ? 'lit' : 'unlit'" aria-hidden="true" />
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.stars {
  display: flex;
}

.choice {
  display: grid;
  flex: 1;
  place-items: center;
  height: 2.6rem;
  border-radius: var(--radius-small);
  font-size: 1.7rem;
}

svg {
  stroke: var(--edge);
  stroke-width: 1.8;
  transition: scale 160ms var(--bounce);
}

.lit {
  fill: var(--sun);
}

.unlit {
  scale: 0.65;
}
</style>

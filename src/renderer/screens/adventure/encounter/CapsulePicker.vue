<script setup lang="ts">
import type { CapsuleId } from '@game/adventure/ids'
import type { ThrowChoice } from '@game/adventure/view'
import { useId } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { sound } from '@renderer/audio/sound'
import { chancesOf } from '@renderer/components/encounter/chances'
import { t } from '@shared/translator'
import { useCommands } from '@renderer/input/commands'
import { useKeyOf } from '@renderer/input/key-labels'
import { itemArt } from '../art'
import { itemName } from '../words'

const { choices } = defineProps<{ choices: readonly ThrowChoice[] }>()
const chosen = defineModel<CapsuleId>({ required: true })

const name = useId()
const keyOf = useKeyOf()

function chooseNext(): void {
  const next =
    choices[choices.findIndex(({ capsule }) => capsule === chosen.value) + 1] ?? choices[0]
  if (next) chosen.value = next.capsule
  sound.play('toggle')
}

useCommands({ choice4: chooseNext })
</script>

<template>
  <div class="row spread">
    <h3 :id="name">{{ t('adventure.encounter.capsules') }}</h3>
    <kbd class="key-cap" :data-key="keyOf('choice4')" aria-hidden="true" />
  </div>
  <div class="scrolls list" role="radiogroup" :aria-labelledby="name">
    <label v-for="{ capsule, held, odds } in choices" :key="capsule" class="choice">
      <input
        v-model="chosen"
        type="radio"
        :name="name"
        :value="capsule"
        @change="sound.play('toggle')"
      />
      <ArtImage :art="itemArt(capsule)" />
      <strong>{{
        t('adventure.encounter.held', { capsule: itemName(capsule), count: held })
      }}</strong>
      <span>{{ t('adventure.encounter.capsuleOdds', chancesOf(odds)) }}</span>
    </label>
  </div>
</template>

<style scoped>
h3 {
  font-size: 1rem;
}

.list {
  display: grid;
  gap: 0.25rem;
  max-height: 11.2rem;
}

.choice {
  display: grid;
  grid-template-columns: 2rem 1fr;
  align-items: center;
  column-gap: 0.3rem;
  padding: 0.1rem 0.3rem;
  border: 0.12rem solid transparent;
  border-radius: var(--radius-small);
  background: var(--paper-sunk);
  font-size: var(--text-small);
  line-height: 1.15;
}

.art {
  grid-row: span 2;
}

.choice:has(:checked) {
  border-color: var(--outline);
  background: var(--sun);
  color: var(--ink);
}
</style>

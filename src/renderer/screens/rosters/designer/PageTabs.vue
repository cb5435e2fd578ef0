<script setup lang="ts">
import type { Feature } from '@game/roster/look'
import {
  Bone,
  Cat,
  Crown,
  Ear,
  Eye,
  Feather,
  Footprints,
  Paintbrush,
  Palette,
  PawPrint,
  Ribbon,
  Shell,
  Smile,
  Sparkles,
  Spline,
  WandSparkles,
} from '@lucide/vue'
import { useId, type Component } from 'vue'
import { t } from '@shared/translator'
import { sound } from '@renderer/audio/sound'

export type Page = Feature | 'plan' | 'colours'

const ICONS: Record<Page, Component> = {
  plan: PawPrint,
  colours: Palette,
  head: Cat,
  eyes: Eye,
  mouth: Smile,
  mask: Paintbrush,
  ears: Ear,
  horns: Bone,
  crest: Crown,
  mane: Ribbon,
  back: Shell,
  wings: Feather,
  tail: Spline,
  markings: Sparkles,
  paws: Footprints,
  holds: WandSparkles,
}

const page = defineModel<Page>({ required: true })
const name = useId()
</script>

<template>
  <fieldset :aria-label="t('designer.pages')">
    <label v-for="(icon, each) in ICONS" :key="each" class="choice">
      <input
        v-model="page"
        type="radio"
        :name="name"
        :value="each"
        :data-autofocus="each === page || undefined"
        @change="sound.play('toggle')"
      />
      <component :is="icon" aria-hidden="true" />
      {{ t(`designer.choices.${each}`) }}
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: calc(0.3 * var(--unscaled));
}

.choice {
  display: grid;
  flex: 1 0 11%;
  justify-items: center;
  padding: 0.2rem 0.2rem 0.1rem;
  border: 0.12rem solid var(--edge);
  border-radius: var(--radius-small);
  background: var(--paper-raised);
  font: 500 var(--text-small) var(--font-display);
  white-space: nowrap;
}

.choice:has(:checked) {
  border-color: var(--outline);
  background: var(--sun);
  color: var(--ink);
}

.lucide {
  font-size: var(--unscaled);
}
</style>

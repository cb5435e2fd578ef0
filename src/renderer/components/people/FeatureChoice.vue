<script setup lang="ts">
import { LOOK_KIT, type Feature, type Look } from '@game/trainer/look'
import type { OutfitId } from '@game/adventure/ids'
import { Check } from '@lucide/vue'
import { computed, useId } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { characterArt } from '@renderer/art/gallery'
import { HAIR_COLOURS, SKINS } from '@renderer/art/people/kit/colours'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { choiceText, optionName } from './look-words'

/** These are offered as dabs of paint, and the others as pictures. */
const PAINTS: Partial<Record<Feature, Record<string, string>>> = {
  skin: SKINS,
  hairColour: HAIR_COLOURS,
}

/** Where the picture closes in, if the whole head is not wanted. */
const CLOSE_UPS: Partial<Record<Feature, 'features' | 'clothes'>> = {
  eyes: 'features',
  cheeks: 'features',
  glasses: 'features',
  ears: 'features',
  shirt: 'clothes',
  dungarees: 'clothes',
  scarf: 'clothes',
}

const { feature, outfit } = defineProps<{ feature: Feature; outfit: OutfitId }>()
const look = defineModel<Look>({ required: true })

const name = useId()
const framing = computed(() => (CLOSE_UPS[feature] === 'clothes' ? 'bust' : 'face'))
const choices = computed(() =>
  LOOK_KIT[feature].map((option) => {
    const result: Look = { ...look.value, [feature]: option }
    // A hat would hide what is being chosen.
    const shown: Look = feature === 'hat' ? result : { ...result, hat: 'off' }
    return {
      option,
      result,
      label: optionName(feature, result),
      isChosen: option === look.value[feature],
      paint: PAINTS[feature]?.[option],
      art: characterArt({ look: shown, outfit }, 'calm', framing.value),
    }
  }),
)

function choose(result: Look): void {
  look.value = result
  sound.play('toggle')
}
</script>

<template>
  <fieldset :aria-label="t(`look.features.${feature}`)">
    <legend class="field-label" aria-hidden="true">{{ choiceText(feature, look) }}</legend>
    <div class="options">
      <label
        v-for="{ option, result, label, isChosen, paint, art } in choices"
        :key="option"
        class="choice"
        :class="{ dab: paint, small: choices.length > 6 }"
        :style="{ backgroundColor: paint }"
        :title="label"
      >
        <input
          type="radio"
          :name="name"
          :checked="isChosen"
          :aria-label="label"
          @change="choose(result)"
        />
        <span v-if="!paint" class="window" :class="CLOSE_UPS[feature]"
          ><ArtImage :art="art"
        /></span>
        <Check v-if="isChosen" class="tick" aria-hidden="true" />
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.options {
  display: flex;
  flex-wrap: wrap;
  gap: calc(0.5 * var(--unscaled));
}

.choice {
  width: calc(5.5 * var(--unscaled));
  aspect-ratio: 1;
  border: calc(0.12 * var(--unscaled)) solid var(--edge);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--sky) 45%, var(--cream));
  transition: translate 90ms;
}

.choice:hover {
  translate: 0 -0.1rem;
}

.choice:has(:checked) {
  border-color: var(--outline);
  background-color: var(--sun);
}

.window {
  position: absolute;
  inset: 0;
  overflow: clip;
  border-radius: calc(var(--radius) - 0.12 * var(--unscaled));
}

.features > .art {
  width: 130%;
  margin: -26% -15%;
}

.clothes > .art {
  width: 200%;
  margin: -100% -50%;
}

.small {
  width: calc(4.6 * var(--unscaled));
}

.dab {
  width: calc(2.6 * var(--unscaled));
  border-radius: 52% 48% 50% 50% / 55% 52% 48% 45%;
  box-shadow:
    inset -0.15em -0.2em #33284a26,
    var(--halo, 0 0 transparent);
}

.tick {
  position: absolute;
  right: calc(-0.3 * var(--unscaled));
  bottom: calc(-0.3 * var(--unscaled));
  width: calc(1.4 * var(--unscaled));
  height: calc(1.4 * var(--unscaled));
  padding: calc(0.12 * var(--unscaled));
  border: calc(0.12 * var(--unscaled)) solid var(--ink);
  border-radius: var(--round);
  background: var(--leaf);
  color: var(--ink);
}
</style>

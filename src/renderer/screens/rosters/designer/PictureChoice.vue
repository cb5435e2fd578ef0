<script setup lang="ts">
import { Ban, Check } from '@lucide/vue'
import { useId } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Design } from '@renderer/art/creatures/design'
import type { Framing } from '@renderer/art/creatures/portrait'
import { lazyArt } from '@renderer/art/gallery'
import { sound } from '@renderer/audio/sound'

export interface Tile {
  readonly label: string
  /** What choosing it gives. */
  readonly design: Design
  readonly isChosen: boolean
  /** It takes the part away. */
  readonly isBare?: boolean
  /** Shown in place of the design. */
  readonly paint?: string
}

const { framing = 'whole' } = defineProps<{
  legend: string
  tiles: readonly Tile[]
  framing?: Framing
  /** It shares its page with another choice. */
  compact?: boolean
}>()
const emit = defineEmits<{ choose: [design: Design] }>()

/** So few are drawn larger. */
const FEW = 12

const name = useId()
const designArt = lazyArt(
  'design',
  async () => (await import('@renderer/art/creatures/portrait')).designSvg,
)

function choose({ design }: Tile): void {
  sound.play('toggle')
  emit('choose', design)
}
</script>

<template>
  <fieldset>
    <legend class="field-label"><slot />{{ legend }}</legend>
    <div class="options" :class="{ dabs: tiles[0]?.paint, few: tiles.length <= FEW && !compact }">
      <label
        v-for="tile in tiles"
        :key="tile.label"
        class="choice"
        :style="{ backgroundColor: tile.paint }"
        :title="tile.label"
      >
        <input
          type="radio"
          :name="name"
          :checked="tile.isChosen"
          :aria-label="tile.label"
          @change="choose(tile)"
        />
        <ArtImage v-if="!tile.paint" :art="designArt(tile.design, framing)" />
        <Check v-if="tile.isChosen" class="mark tick" aria-hidden="true" />
        <Ban v-else-if="tile.isBare" class="mark" aria-hidden="true" />
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(calc(5 * var(--unscaled)), 1fr));
  gap: calc(0.5 * var(--unscaled));
}

.few {
  grid-template-columns: repeat(auto-fill, minmax(calc(7.5 * var(--unscaled)), 1fr));
}

.dabs {
  grid-template-columns: repeat(12, minmax(0, 1fr));
}

.choice {
  aspect-ratio: 1;
  border: calc(0.12 * var(--unscaled)) solid var(--edge);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--sky) 35%, var(--cream));
  transition: translate 90ms;
}

.choice:hover {
  translate: 0 -0.1rem;
}

.choice:has(:checked) {
  border-color: var(--outline);
  background-color: var(--sun);
}

.art {
  border-radius: calc(var(--radius) - 0.12 * var(--unscaled));
  pointer-events: none;
}

.dabs > .choice {
  border-radius: 52% 48% 50% 50% / 55% 52% 48% 45%;
  box-shadow:
    inset -0.15em -0.2em #33284a26,
    var(--halo, 0 0 transparent);
}

.mark {
  position: absolute;
  right: calc(-0.3 * var(--unscaled));
  bottom: calc(-0.3 * var(--unscaled));
  width: calc(1.4 * var(--unscaled));
  height: calc(1.4 * var(--unscaled));
  padding: calc(0.12 * var(--unscaled));
  border: calc(0.12 * var(--unscaled)) solid var(--ink);
  border-radius: var(--round);
  background: var(--cream);
  color: var(--ink);
}

.tick {
  background: var(--leaf);
}
</style>

<script setup lang="ts">
import { MONSTER_TYPES } from '@game/roster/monster'
import { computed } from 'vue'
import { t, typeName } from '@shared/translator'
import type { Design } from '@renderer/art/creatures/design'
import { lookOf } from '@renderer/art/creatures/invention/type-looks'
import type { Swatches } from '@renderer/art/creatures/palette'
import PictureChoice, { type Tile } from './PictureChoice.vue'

/** Each is light enough to show the outline and the eyes. */
const PAINTS = {
  red: '#f0605d',
  orange: '#ff9440',
  yellow: '#ffd23f',
  lime: '#b9d148',
  green: '#58b868',
  teal: '#3fb8b0',
  blue: '#4f9df0',
  indigo: '#6a70c8',
  purple: '#a274e0',
  magenta: '#ea68b4',
  brown: '#a5714d',
  charcoal: '#827a9b',
  coral: '#ffa69c',
  peach: '#ffc48a',
  lemon: '#fff09a',
  cream: '#fff4dc',
  mint: '#aeeab8',
  ice: '#b4f0ee',
  sky: '#a3d6ff',
  silver: '#c3c6d9',
  lilac: '#d3bcff',
  pink: '#ffb8dc',
  sand: '#dcb584',
  white: '#fffdf8',
}
const PAINT_IDS = Object.keys(PAINTS) as (keyof typeof PAINTS)[]
const PLACES = ['coat', 'belly', 'accent', 'element'] as const

const { design } = defineProps<{ design: Design }>()
const emit = defineEmits<{ choose: [design: Design] }>()

const tile = (label: string, colours: Swatches): Tile => ({
  label,
  design: { ...design, colours },
  isChosen: colours.join() === design.colours.join(),
})

function dabsFor(place: number): Tile[] {
  return PAINT_IDS.map((id) => {
    const colours: [...Swatches] = [...design.colours]
    colours[place] = PAINTS[id]
    return { ...tile(t(`designer.paints.${id}`), colours), paint: PAINTS[id] }
  })
}

const sets = computed(() =>
  MONSTER_TYPES.map((type) => tile(typeName(type), lookOf(type).colours[0] ?? design.colours)),
)
</script>

<template>
  <PictureChoice
    v-for="(place, at) in PLACES"
    :key="place"
    :legend="t(`designer.places.${place}`)"
    :tiles="dabsFor(at)"
    @choose="emit('choose', $event)"
  >
    <span class="now" :style="{ background: design.colours[at] }" />
  </PictureChoice>
  <PictureChoice :legend="t('designer.sets')" :tiles="sets" @choose="emit('choose', $event)" />
</template>

<style scoped>
.now {
  flex: none;
  width: 1em;
  height: 1em;
  border: calc(0.12 * var(--unscaled)) solid var(--edge);
  border-radius: var(--round);
}
</style>

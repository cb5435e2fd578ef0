<script setup lang="ts">
import type { Place } from '@game/adventure/ids'
import { Lock, Map as MapIcon } from '@lucide/vue'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { formatSeries, t, typeName } from '@shared/translator'
import { backdropArt } from '@renderer/components/stage/backdrop-art'
import { useSettings } from '@renderer/app/stores/settings'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import MarkTag from '../kit/MarkTag.vue'
import { useAdventure, useWorld } from '../play'
import { settingOf } from '../scenery'
import { useErrands } from './errands'
import { shortcutTo } from './goal'

const emit = defineEmits<{ close: [] }>()

const game = useAdventure()
const world = useWorld()
const settings = useSettings()
const { travel, visit } = useErrands()

const stops = computed(() => [
  {
    id: 'village',
    open: true,
    lines: [t('adventure.travel.village')],
    guardianOut: false,
  } as const,
  ...game.value.habitats.map(({ id, open, caught, species, guardian }) => {
    const types = world.habitats.find((habitat) => habitat.id === id)?.types ?? []
    const count = t('adventure.travel.caught', { part: caught, all: species })
    const lines = [formatSeries(types.map(typeName)), open ? count : t('adventure.travel.closed')]
    return { id, open, lines, guardianOut: guardian?.status === 'out' }
  }),
])
const suggested = computed(() => {
  const shortcut = shortcutTo(game.value)
  return shortcut?.action === 'travel' ? shortcut.to : game.value.place
})

async function go(to: Place): Promise<void> {
  if (await travel(to)) emit('close')
}
</script>

<template>
  <GameDialog :title="t('adventure.travel.title')" wide @close="emit('close')">
    <ul class="scrolls">
      <li v-for="{ id, open, lines, guardianOut } in stops" :key="id">
        <button
          class="card-button"
          :class="{ closed: !open }"
          :data-autofocus="id === suggested || undefined"
          @click="go(id)"
        >
          <ArtImage :art="backdropArt(settingOf(id), settings.daylight)" />
          <Lock v-if="!open" class="lock" aria-hidden="true" />
          <strong>{{ t(`adventure.places.${id}`) }}</strong>
          <span v-for="line in lines" :key="line" class="note">{{ line }}</span>
          <span class="tags">
            <MarkTag v-if="id === game.place">{{ t('adventure.travel.here') }}</MarkTag>
            <MarkTag v-if="guardianOut" tone="coral">{{
              t('adventure.travel.guardianOut')
            }}</MarkTag>
          </span>
        </button>
      </li>
    </ul>
    <template #actions>
      <GameButton tone="lilac" :icon="MapIcon" @click="visit('expedition')">
        {{ t('expedition.title') }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
ul {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  place-content: safe center;
  gap: var(--gap);
}

li {
  width: calc(1.2rem + 10.8 * var(--unscaled));
}

.card-button {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  padding-bottom: var(--gap-small);
  border: var(--line) solid var(--outline);
  background: var(--paper-raised);
}

.art {
  margin-bottom: 0.2rem;
  border-radius: 0.72rem 0.72rem 0 0;
}

strong {
  font: 600 calc(0.85rem + 0.2 * var(--unscaled)) var(--font-display);
}

.note {
  padding: 0 0.3rem;
  font-size: 0.72rem;
}

.closed .art {
  filter: saturate(0.35) brightness(0.62);
}

.lock {
  position: absolute;
  top: calc(0.4rem + 2 * var(--unscaled));
  color: var(--cream);
  font-size: 2rem;
}

.tags {
  position: absolute;
  top: 0.35rem;
  left: 0.35rem;
  display: grid;
  justify-items: start;
  gap: 0.15rem;
}

@container style(--largest-text: true) {
  ul {
    gap: var(--gap-small);
  }

  .lock {
    top: 1.1rem;
    font-size: 1.4rem;
  }
}
</style>

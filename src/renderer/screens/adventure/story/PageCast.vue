<script setup lang="ts">
import { computed } from 'vue'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import { useAdventure } from '../play'
import { characterOf } from './characters'
import type { Page } from './pages'

const { page } = defineProps<{ page: Page }>()

const game = useAdventure()
const player = computed(() => ({ look: game.value.look, outfit: game.value.outfit }))
/** The player says nothing, and catches the speaker's mood. */
const mood = computed(() => {
  const expression = page.company.find(({ id }) => id === page.speaker)?.expression
  return expression === 'sly' ? 'calm' : (expression ?? 'calm')
})
const isCalling = computed(() => page.cue === 'call' || page.cue === 'first-voice')
</script>

<!-- The picture of a page: the player on the left, and whoever they are talking to on the right. -->
<template>
  <div class="cast" aria-hidden="true">
    <div v-if="page.company.length > 0 || page.creature" class="figure player">
      <CharacterPortrait :who="player" :expression="mood" />
    </div>
    <div class="between">
      <div v-if="page.creature" :key="page.creature.name" class="creature">
        <LivePortrait :monster="page.creature" :mood="isCalling ? 'happy' : 'idle'" />
      </div>
    </div>
    <div
      v-for="{ id, expression } in page.company"
      :key="id"
      class="figure"
      :class="{ speaking: id === page.speaker }"
    >
      <CharacterPortrait :who="characterOf(id)" :expression="expression" mirrored />
    </div>
  </div>
</template>

<style scoped>
.cast {
  --size: min(100cqh, 38cqw);

  display: flex;
  flex: 1;
  align-items: end;
  min-height: 0;
  container-type: size;
}

.figure {
  flex: none;
  width: var(--size);
  margin-inline: calc(-0.1 * var(--size));
  transform-origin: bottom;
  scale: 0.8;
  transition: scale calc(180ms * var(--tempo)) ease-out;
  animation: fade-in calc(220ms * var(--tempo)) ease-out;
}

.figure:last-child {
  margin-inline-end: 0;
}

.player {
  margin-inline-start: calc(-0.04 * var(--size));
  scale: 0.76;
}

.speaking {
  z-index: 1;
  scale: 1;
}

.between {
  display: flex;
  flex: 1;
  justify-content: center;
  min-width: 0;
}

.creature {
  flex: none;
  width: calc(0.7 * var(--size));
  animation: pop-in calc(320ms * var(--tempo)) var(--bounce);
}
</style>

<script setup lang="ts">
import type { Treasure } from '@game/adventure/events'
import type { HabitatView } from '@game/adventure/view'
import { computed, nextTick, shallowRef } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { capsuleArt, HEART, SPARKLE } from '@renderer/art/gallery'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { focusFirst } from '@renderer/input/focus'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import GameMeter from '@renderer/ui/GameMeter.vue'
import { COIN } from '../art'
import { playAdventure } from '../play'
import { secretArt } from '../prop-art'
import { outOf } from '../words'
import HabitatPicture from './HabitatPicture.vue'

const PRIZE_ART = {
  coins: COIN,
  stars: capsuleArt('closed', 'star'),
  bond: HEART,
  visitor: SPARKLE,
}
const PRIZES = ['coins', 'stars', 'bond', 'visitor'] as const

const { habitat } = defineProps<{ habitat: HabitatView }>()
const emit = defineEmits<{ close: [] }>()

const secret = computed(() => habitat.secret)
const isFound = computed(() => secret.value.status === 'found')
const treasure = shallowRef<Treasure>()
const prizes = computed(() =>
  PRIZES.map((kind) => ({ kind, count: Number(treasure.value?.[kind] ?? 0) })).filter(
    ({ count }) => count > 0,
  ),
)

async function search(): Promise<void> {
  await playAdventure(
    { type: 'search-secret' },
    {
      present(events) {
        treasure.value = events.find((event) => event.type === 'secret-found')?.treasure
        sound.play('gleam')
      },
    },
  )
  await nextTick(() => focusFirst())
}
</script>

<template>
  <GameDialog :title="t(`secrets.${secret.id}.name`)" roomy @close="emit('close')">
    <div class="secret">
      <HabitatPicture :place="habitat.id">
        <ArtImage
          class="prop"
          :class="{ opened: treasure }"
          :art="secretArt(habitat.id, isFound)"
        />
      </HabitatPicture>
      <div class="stack" aria-live="polite">
        <p>{{ t(`secrets.${secret.id}.${isFound ? 'opened' : 'hint'}`) }}</p>
        <GameMeter
          v-if="!isFound"
          :label="t(`secrets.${secret.id}.measure`)"
          :share="secret.progress / secret.needed"
          :value="
            secret.needed > 1
              ? outOf(secret.progress, secret.needed)
              : t(secret.status === 'ready' ? 'secrets.ready' : 'secrets.notYet')
          "
          colour="var(--lilac)"
        />
        <ul v-else-if="treasure" class="well" :aria-label="t('secrets.treasure')">
          <li v-for="{ kind, count } in prizes" :key="kind">
            <ArtImage :art="PRIZE_ART[kind]" />{{ t(`secrets.${kind}`, { count }) }}
          </li>
        </ul>
        <p v-else class="note">{{ t('secrets.emptied') }}</p>
      </div>
    </div>
    <template #actions>
      <GameButton
        v-if="!isFound"
        tone="sun"
        :waiting="secret.status === 'shut'"
        :effect="null"
        :data-autofocus="secret.status === 'ready' || undefined"
        @click="search"
      >
        {{ t(`secrets.${secret.id}.act`) }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.secret {
  display: grid;
  gap: var(--gap);
}

.prop {
  width: 54%;
  margin-bottom: 2%;
  transform-origin: bottom;
}

.opened {
  animation: hop calc(500ms * var(--tempo)) ease-out;
}

.postcard {
  width: calc(22 * var(--unscaled));
  margin-inline: auto;
}

ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  gap: var(--gap-small);
  padding: var(--gap-small);
  animation: pop-in calc(300ms * var(--tempo)) var(--bounce);
}

li {
  display: grid;
  grid-template-columns: 1.6rem auto;
  align-items: center;
  gap: var(--gap-small);
  font: 600 0.95rem/1.15 var(--font-display);
}

@container style(--large-text: true) {
  .secret {
    grid-template-columns: calc(16 * var(--unscaled)) minmax(0, 1fr);
    align-items: start;
    font-size: 0.9rem;
  }

  .postcard {
    position: sticky;
    top: 0;
    width: 100%;
  }
}
</style>

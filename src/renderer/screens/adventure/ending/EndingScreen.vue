<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { t } from '@shared/translator'
import { playAdventure, useAdventure, useWorld } from '../play'
import ValleyChorus from '../story/ValleyChorus.vue'
import { observationsOf } from './observations'

const router = useRouter()
const game = useAdventure()
const world = useWorld()
const partner = computed(() => game.value.deeds.partner)

async function goOn(): Promise<void> {
  if (!game.value.ending?.unseen || (await playAdventure({ type: 'finish-ending' })))
    await router.push('/')
}
</script>

<template>
  <GameScreen scene="asleep" music="ending" :title="t('ending.title')">
    <template #stage><ValleyChorus /></template>
    <template #tools>
      <GameButton tone="sun" data-autofocus @click="goOn">{{ t('ending.goOn') }}</GameButton>
    </template>
    <section class="panel last-page">
      <div class="snapshot" aria-hidden="true">
        <CharacterPortrait
          :who="{ look: game.look, outfit: game.outfit }"
          expression="glad"
          framing="full"
        />
        <LivePortrait
          v-if="partner"
          :monster="world.named(partner.name)"
          :form="partner.gleaming ? 'gleaming' : 'normal'"
          mood="happy"
        />
      </div>
      <div class="scrolls notes" tabindex="0">
        <h2 class="typed">{{ t('ending.observed', { name: game.name }) }}</h2>
        <ul>
          <li v-for="note in observationsOf(game)" :key="note" class="typed">{{ note }}</li>
        </ul>
        <p class="signed">{{ t('ending.signed') }}</p>
      </div>
      <div class="snapshot friends" aria-hidden="true">
        <LivePortrait :monster="world.finale" mood="happy" />
        <CharacterPortrait who="mentor" expression="glad" framing="full" mirrored />
      </div>
    </section>
  </GameScreen>
</template>

<style scoped>
.last-page {
  display: grid;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--gap-large);
  max-height: calc(12.4 * var(--unscaled) * var(--text-scale));
  min-height: 0;
  margin-top: auto;
  padding-block: var(--gap);
  animation: pop-in calc(500ms * var(--tempo)) ease-out;
}

/* A picture pasted into the notebook. */
.snapshot {
  display: flex;
  align-items: end;
  justify-content: center;
  width: calc(11 * var(--unscaled));
  height: calc(9 * var(--unscaled));
  border: calc(0.35 * var(--unscaled)) solid var(--cream);
  outline: var(--line) solid var(--outline);
  border-radius: calc(0.2 * var(--unscaled));
  background: linear-gradient(#8f7fd8, #ffc48a 72%, #6fb862 0);
  rotate: -3deg;
}

.snapshot > * {
  flex: none;
  width: 74%;
  margin-inline: -13%;
}

.snapshot > .breathing {
  width: 58%;
  margin-inline: -6%;
}

.friends {
  rotate: 3deg;
}

.notes {
  max-height: calc(100% + 0.9rem);
  font-size: 0.85rem;
}

h2 {
  font-size: var(--text-large);
}

ul {
  margin-block: 0.2rem;
}

li {
  display: inline;
}

li::after {
  content: ' ';
}

.signed {
  color: var(--text-soft);
  font-style: italic;
}

@container style(--large-text: true) {
  .last-page {
    grid-template-columns: auto minmax(0, 1fr);
    max-height: calc(17 * var(--unscaled));
  }

  .friends {
    display: none;
  }
}
</style>

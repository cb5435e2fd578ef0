<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import { CHOICES } from '@shared/commands'
import { computed, nextTick, ref, shallowRef } from 'vue'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { useCommands } from '@renderer/input/commands'
import { useKeyOf } from '@renderer/input/key-labels'
import { playClassic, useClassic } from '../play'
import { useGame } from '@renderer/app/stores/game'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import MonsterCard from '@renderer/components/monster/MonsterCard.vue'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'
import PartyCount from '@renderer/components/PartyCount.vue'
import { playFarewell, type FarewellPhase } from './farewell'
import FarewellCast from './FarewellCast.vue'
import UndoRelease from './UndoRelease.vue'

const game = useGame()
const trainer = useClassic()
const keyOf = useKeyOf()
const position = ref(0)
const asking = ref(false)
const phase = ref<FarewellPhase>('choosing')
const leaving = shallowRef<Monster>()
const gone = computed(() => leaving.value ?? trainer.value.justReleased)
const chosen = computed(() => trainer.value.party[position.value])

function ask(place: number): void {
  if (!trainer.value.party[place] || game.busy) return
  sound.play('select')
  position.value = place
  asking.value = true
}

async function release(monster: Monster): Promise<void> {
  const action = { type: 'release', position: position.value } as const
  asking.value = false
  await nextTick()
  position.value = action.position
  await playClassic(action, {
    present() {
      leaving.value = monster
      return playFarewell(monster, phase)
    },
  })
  leaving.value = undefined
}

useCommands(Object.fromEntries(CHOICES.map((choice, place) => [choice, () => ask(place)])))
</script>

<template>
  <GameScreen scene="farewell" music="farewell" :title="t('release.title')" back="/">
    <template #stage
      ><FarewellCast :look="trainer.look" :monster="chosen" :phase="phase"
    /></template>
    <template #tools><PartyCount :party="trainer.party" /></template>
    <div class="goodbye">
      <div :class="{ 'panel row centred': gone }">
        <p class="typed" role="status">{{ gone && t('release.goodbye', { name: gone.name }) }}</p>
        <UndoRelease v-if="phase === 'choosing'" />
      </div>
    </div>
    <section class="panel stack tray" :class="{ lowered: phase !== 'choosing' }">
      <h2>{{ t(trainer.party.length > 0 ? 'release.prompt' : 'release.nobody') }}</h2>
      <ol v-if="trainer.party.length > 0" class="cards">
        <li v-for="(monster, place) in trainer.party" :key="place">
          <button
            class="card-button"
            :aria-label="t('release.choose', { name: monster.name })"
            :aria-disabled="game.busy || undefined"
            :data-autofocus="place === 0 || undefined"
            @focus="position = place"
            @click="ask(place)"
          >
            <MonsterCard :monster="monster">
              <kbd class="key-cap" :data-key="keyOf(CHOICES[place] ?? 'confirm')" />
            </MonsterCard>
          </button>
        </li>
      </ol>
    </section>

    <ConfirmDialog
      v-if="asking && chosen"
      :title="t('release.question', { name: chosen.name })"
      :close-label="t('release.keep')"
      :confirm-label="t('release.confirm')"
      @confirm="release(chosen)"
      @close="asking = false"
    >
      <MonsterFacts :monster="chosen" />
      <p class="typed">{{ t('release.warning', { name: chosen.name }) }}</p>
    </ConfirmDialog>
  </GameScreen>
</template>

<style scoped>
.goodbye {
  flex: 1;
  align-self: center;
}

.goodbye .panel {
  padding-block: var(--gap) 1rem;
  font: 600 var(--text-heading) var(--font-display);
  animation: pop-in calc(260ms * var(--tempo)) var(--bounce);
}

.tray {
  align-self: center;
  gap: var(--gap-small);
  max-width: 100%;
  padding-block: var(--gap-small) 1rem;
  text-align: center;
  transition: opacity calc(250ms * var(--tempo));
}

.lowered {
  opacity: 0;
}

.cards {
  --figure: 4.8rem;

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--gap);
}

.cards li {
  width: 7.2rem;
}

.key-cap {
  position: absolute;
  top: 0.5rem;
  left: 0.5rem;
}

/* Large text: the party is one row of faces, and the goodbye stands beside the monster. */
@container window (height < 30rem) {
  .goodbye .panel {
    position: absolute;
    top: 4.2rem;
    left: var(--gap-small);
    width: 34cqw;
    padding: 0.3rem var(--gap-small) 0.6rem;
    font-size: 1rem;
    line-height: 1.15;
    text-align: center;
  }

  .tray {
    margin-bottom: calc(-1 * var(--gap));
    padding: 0.2rem var(--gap-small) 0.7rem;
  }

  h2 {
    font-size: 1rem;
  }

  .cards {
    --figure: 2.2rem;
    --name-size: 0.72rem;

    flex-wrap: nowrap;
    gap: 0.2rem;
  }

  .cards li {
    min-width: 0;
  }

  .key-cap {
    top: 0.1rem;
    left: 0.1rem;
  }
}
</style>

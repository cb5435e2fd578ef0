<script setup lang="ts">
import type { ClassicEvent } from '@game/classic/events'
import { Rabbit } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { capsuleArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import { playBack } from '@renderer/ui/motion/playback'
import { playClassic, useClassic } from '../play'
import { useGame } from '@renderer/app/stores/game'
import CapsuleCount from '@renderer/components/CapsuleCount.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'
import OddsMeters from '@renderer/components/encounter/OddsMeters.vue'
import PartyCount from '@renderer/components/PartyCount.vue'
import { useClassicScript } from './script'
import EncounterLayout from '@renderer/components/encounter/EncounterLayout.vue'
import EncounterStage from '@renderer/components/encounter/EncounterStage.vue'

const game = useGame()
const trainer = useClassic()
const first = trainer.value.encounter?.monster
if (!first) throw new Error('The encounter screen opened without an encounter.')

const { monster, phase, odds, result, arrival, capsulesInAir, play } = useClassicScript(first)
const opening = ref(true)
const waiting = computed(() => opening.value || game.busy || !trainer.value.encounter)
const filler = computed(() =>
  t(phase.value === 'rustling' ? 'encounter.rustle' : 'encounter.threw'),
)

async function present(events: readonly ClassicEvent[], reveal?: () => void): Promise<void> {
  await playBack((director) => play(director, events))
  capsulesInAir.value = 0
  reveal?.()
}

onMounted(async () => {
  await present([{ type: 'appeared', monster: first }])
  opening.value = false
})
</script>

<template>
  <GameScreen scene="meadow" music="meadow" :title="t('encounter.title')" untitled>
    <template #stage><EncounterStage :monster="monster" :phase="phase" /></template>
    <template #lead>
      <CapsuleCount :count="trainer.capsules - capsulesInAir" />
      <PartyCount :party="trainer.party" />
    </template>
    <EncounterLayout :name="monster.name" :revealed="phase !== 'rustling'">
      <template #monster>
        <MonsterFacts :monster="monster" />
      </template>
      <template #odds>
        <h2 class="heading">{{ t('odds.heading') }}</h2>
        <OddsMeters :odds="odds" />
      </template>
      <template #narration>
        <div role="status" aria-atomic="false">
          <p v-if="result" class="typed">{{ result }}</p>
          <p v-if="arrival" class="typed">{{ arrival }}</p>
        </div>
        <p v-if="!result && !arrival">{{ filler }}</p>
        <p v-else-if="trainer.catches === 0 && !waiting" class="note">
          {{ t('encounter.firstHint') }}
        </p>
      </template>
      <GameButton
        tone="sun"
        size="large"
        command="choice0"
        :effect="null"
        :waiting="waiting"
        data-autofocus
        @click="playClassic({ type: 'throw' }, { present })"
      >
        <span class="with-capsule">
          <ArtImage :art="capsuleArt('closed')" />{{ t('encounter.throw') }}
        </span>
      </GameButton>
      <GameButton
        tone="sky"
        size="large"
        :icon="Rabbit"
        command="choice1"
        :effect="null"
        :waiting="waiting"
        @click="playClassic({ type: 'run' }, { present })"
      >
        {{ t('encounter.run') }}
      </GameButton>
    </EncounterLayout>
  </GameScreen>
</template>

<style scoped>
.with-capsule {
  display: grid;
  grid-template-columns: 1.8rem auto;
  align-items: center;
  gap: var(--gap-small);
}

@container window (width < 56rem) or (height < 35rem) {
  .heading {
    display: none;
  }

  .with-capsule {
    grid-template-columns: 1.3rem auto;
  }
}

@container window (height < 26rem) {
  .with-capsule {
    display: block;
  }

  .art {
    display: none;
  }
}
</style>

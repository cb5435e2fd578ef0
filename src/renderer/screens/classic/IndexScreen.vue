<script setup lang="ts">
import { viewEncounter } from '@game/classic/view'
import { appearanceChance } from '@game/throw/appearance'
import type { Monster } from '@game/roster/monster'
import { Heart } from '@lucide/vue'
import { refAutoReset } from '@vueuse/core'
import { sound } from '@renderer/audio/sound'
import { formatChance, t } from '@shared/translator'
import { useClassic } from './play'
import { useGame } from '@renderer/app/stores/game'
import GameScreen from '@renderer/components/GameScreen.vue'
import MonsterCard from '@renderer/components/monster/MonsterCard.vue'
import MonsterDescription from '@renderer/components/monster/MonsterDescription.vue'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'
import OddsMeters from '@renderer/components/encounter/OddsMeters.vue'
import IndexBook from '@renderer/components/monster-index/IndexBook.vue'
import IndexPlate from '@renderer/components/monster-index/IndexPlate.vue'

const { roster } = useGame()
const trainer = useClassic()
const greeted = refAutoReset(false, 900)

const isInParty = ({ name }: Monster): boolean =>
  trainer.value.party.some((member) => member.name === name)

function greet(monster: Monster): void {
  greeted.value = true
  sound.cry(monster)
}
</script>

<template>
  <GameScreen scene="study" music="study" :title="t('classicIndex.title')" back="/">
    <IndexBook
      :summary-of="({ length }) => t('classicIndex.count', { count: length })"
      copyable
      @choose="greet"
    >
      <template #card="{ monster }">
        <MonsterCard :monster="monster">
          <Heart
            v-if="isInParty(monster)"
            class="owned"
            role="img"
            aria-hidden="false"
            :aria-label="t('classicIndex.inParty')"
          />
        </MonsterCard>
      </template>
      <template #page="{ monster }">
        <IndexPlate :monster="monster" :name="monster.name" :mood="greeted ? 'happy' : 'idle'" />
        <MonsterFacts :monster="monster" />
        <MonsterDescription :text="monster.description" />
        <p class="note">
          {{
            t('classicIndex.appears', { chance: formatChance(appearanceChance(monster, roster)) })
          }}
        </p>
        <h3>{{ t('odds.heading') }}</h3>
        <OddsMeters :odds="viewEncounter(monster, roster).odds" />
      </template>
    </IndexBook>
  </GameScreen>
</template>

<style scoped>
h3 {
  margin-top: auto;
  font-size: 1rem;
}

.owned {
  position: absolute;
  top: 0.45rem;
  right: 0.45rem;
  fill: var(--coral);
  stroke: var(--ink);
}
</style>

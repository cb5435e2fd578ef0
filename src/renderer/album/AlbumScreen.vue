<script setup lang="ts">
import { viewEncounter } from '@game/classic/view'
import { appearanceChance } from '@game/encounter/appearance'
import type { Monster } from '@game/roster/monster'
import { Heart } from '@lucide/vue'
import { refAutoReset } from '@vueuse/core'
import { sound } from '../audio/sound'
import { formatChance, t } from '../i18n'
import { useClassic } from '../stores/classic'
import { useGame } from '../stores/game'
import GameScreen from '../ui/GameScreen.vue'
import MonsterCard from '../ui/MonsterCard.vue'
import MonsterFacts from '../ui/MonsterFacts.vue'
import OddsMeters from '../ui/OddsMeters.vue'
import AlbumBook from './AlbumBook.vue'
import AlbumPlate from './AlbumPlate.vue'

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
  <GameScreen scene="study" music="study" :title="t('album.title')" back="/">
    <AlbumBook
      :summary-of="({ length }) => t('album.count', { count: length })"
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
            :aria-label="t('album.inParty')"
          />
        </MonsterCard>
      </template>
      <template #page="{ monster }">
        <AlbumPlate :monster="monster" :name="monster.name" :mood="greeted ? 'happy' : 'idle'" />
        <MonsterFacts :monster="monster" />
        <p class="note">
          {{ t('album.appears', { chance: formatChance(appearanceChance(monster, roster)) }) }}
        </p>
        <h3>{{ t('odds.heading') }}</h3>
        <OddsMeters :odds="viewEncounter(monster, roster).odds" />
      </template>
    </AlbumBook>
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

<script setup lang="ts">
import { researchOf } from '@game/adventure/progress/research'
import type { IndexStatus } from '@game/adventure/view'
import type { Monster } from '@game/roster/monster'
import { CircleCheck } from '@lucide/vue'
import { useRouter } from 'vue-router'
import IndexBook from '@renderer/components/monster-index/IndexBook.vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { capsuleArt } from '@renderer/art/gallery'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import MonsterCard from '@renderer/components/monster/MonsterCard.vue'
import { useAdventure, useWorld } from '../play'
import { useSpeciesStatus } from './species-status'
import SpeciesPage from './SpeciesPage.vue'

const router = useRouter()
const game = useAdventure()
const world = useWorld()
const { statusOf, isKnown, formOf, labelOf } = useSpeciesStatus()

const notesOn = (name: string): number =>
  researchOf(world.named(name), game.value.index).filter(({ done }) => done).length

function summaryOf(monsters: readonly Monster[]): string {
  const countOf = (status: IndexStatus): number =>
    monsters.filter(({ name }) => statusOf(name) === status).length
  return t('speciesIndex.summary', {
    caught: countOf('caught'),
    seen: countOf('seen'),
    all: monsters.length,
  })
}
</script>

<template>
  <GameScreen scene="study" music="study" :title="t('classicIndex.title')" back="/">
    <template #tools>
      <GameButton
        v-if="game.story.act === 'rested'"
        tone="sun"
        @click="router.push('/adventure/ending')"
        >{{ t('ending.again') }}</GameButton
      >
    </template>
    <IndexBook
      :summary-of="summaryOf"
      :is-known="isKnown"
      @choose="(monster) => isKnown(monster.name) && sound.cry(monster)"
    >
      <template #card="{ monster: { name } }">
        <MonsterCard :monster="world.named(name)" :name="labelOf(name)" :form="formOf(name)">
          <ArtImage v-if="statusOf(name) === 'caught'" class="badge" :art="capsuleArt('closed')" />
          <span class="for-readers">{{ t(`speciesIndex.status.${statusOf(name)}`) }}</span>
          <span
            v-if="isKnown(name)"
            class="ticks"
            role="img"
            :aria-label="t('speciesIndex.noteCount', { count: notesOn(name) })"
          >
            <CircleCheck v-for="note in notesOn(name)" :key="note" aria-hidden="true" />
          </span>
        </MonsterCard>
      </template>
      <template #page="{ monster }"><SpeciesPage :name="monster.name" /></template>
    </IndexBook>
  </GameScreen>
</template>

<style scoped>
:deep(.index-book .book) {
  grid-template-columns: minmax(0, 1fr) min(25rem, calc(54% - 4% * var(--text-scale, 1)));
}

.ticks {
  position: absolute;
  top: 0.4rem;
  left: 0.35rem;
  display: grid;
  color: var(--ink);
  font-size: 0.75rem;
}

.ticks svg {
  fill: var(--leaf);
}

.badge {
  position: absolute;
  top: 0.3rem;
  right: 0.25rem;
  width: 1.4rem;
}
</style>

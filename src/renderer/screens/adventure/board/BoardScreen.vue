<script setup lang="ts">
import { ref } from 'vue'
import { useRoute } from 'vue-router'
import { t } from '@shared/translator'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import AchievementNotes from './AchievementNotes.vue'
import RequestNotes from './RequestNotes.vue'

const PAGES = ['requests', 'achievements'] as const

const { query } = useRoute()
const page = ref(PAGES.find((name) => name === query.page) ?? 'requests')
</script>

<template>
  <GameScreen scene="village" music="village" :title="t('board.title')" back="/">
    <div class="panel stack board">
      <ChoiceGroup
        v-model="page"
        :legend="t('board.page')"
        :options="PAGES"
        :label-of="(name) => t(`board.pages.${name}`)"
        unlabelled
        autofocus
      />
      <div
        :key="page"
        class="scrolls stack cork"
        tabindex="0"
        role="region"
        :aria-label="t(`board.pages.${page}`)"
      >
        <RequestNotes v-if="page === 'requests'" />
        <AchievementNotes v-else />
      </div>
    </div>
  </GameScreen>
</template>

<style scoped>
.board {
  flex: 1;
  width: min(54rem, 100%);
  min-height: 0;
  margin: 0 auto;
  background: repeating-linear-gradient(var(--wood) 0 4rem, #a96f3e 0 4.15rem);
  box-shadow:
    inset 0 0 0 var(--gap-small) #8d5a33,
    0 0.35rem var(--shadow);
}

.cork {
  flex: 1;
}

.cork :deep(.pinned) {
  position: relative;
  padding: var(--gap);
  border: 0.12rem solid var(--outline);
  border-radius: 0.4rem;
  background: var(--paper);
  box-shadow: 0 0.2rem var(--shadow);
}

.cork :deep(li.pinned::before) {
  content: '';
  position: absolute;
  top: -0.4rem;
  left: calc(50% - 0.4rem);
  width: 0.8rem;
  height: 0.8rem;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--coral);
}
</style>

<script setup lang="ts">
import { onMounted } from 'vue'
import { t } from '@shared/translator'
import GameScreen from '@renderer/components/GameScreen.vue'
import { useRosters } from '@renderer/app/stores/rosters'
import ImportInvitation from './ImportInvitation.vue'
import RosterCard from './RosterCard.vue'
import RosterNotices from './RosterNotices.vue'

const rosters = useRosters()
onMounted(rosters.refresh)
</script>

<template>
  <GameScreen scene="meadow" music="study" :title="t('rosters.title')" back="/">
    <div class="layout">
      <ImportInvitation />
      <div class="scrolls stack shelf">
        <RosterNotices />
        <ul class="stack" :aria-label="t('rosters.shelf.list')">
          <RosterCard
            v-for="roster in rosters.list.rosters"
            :key="roster.id ?? ''"
            :roster="roster"
          />
        </ul>
      </div>
    </div>
  </GameScreen>
</template>

<style scoped>
.layout {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 25rem minmax(0, 1fr);
  gap: var(--gap-large);
  min-height: 0;
}

.shelf {
  pointer-events: auto;
}

@container window (width < 56rem) {
  .layout {
    flex: none;
    grid-template: none / minmax(0, 1fr);
  }
}
</style>

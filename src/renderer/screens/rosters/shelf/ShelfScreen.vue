<script setup lang="ts">
import { onMounted } from 'vue'
import { t } from '@shared/translator'
import GameScreen from '@renderer/components/GameScreen.vue'
import { useRosters } from '@renderer/app/stores/rosters'
import DeletedRosters from './DeletedRosters.vue'
import ImportInvitation from './ImportInvitation.vue'
import RosterCard from './RosterCard.vue'
import RosterNotices from './RosterNotices.vue'

const rosters = useRosters()
onMounted(rosters.refresh)
</script>

<template>
  <GameScreen scene="meadow" music="study" :title="t('rosters.title')" back="/">
    <template #tools><DeletedRosters /></template>
    <div class="panes">
      <ImportInvitation />
      <div class="scrolls stack">
        <RosterNotices />
        <ul class="stack" :aria-label="t('rosters.shelf.list')">
          <RosterCard v-for="roster in rosters.distinct" :key="roster.id ?? ''" :roster="roster" />
        </ul>
      </div>
    </div>
  </GameScreen>
</template>

<style scoped>
.panes {
  --panes: min(25rem, 55%) minmax(0, 1fr);
}
</style>

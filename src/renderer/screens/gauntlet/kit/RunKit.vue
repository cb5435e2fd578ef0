<script setup lang="ts">
import type { RunView } from '@game/gauntlet/view-types'
import { t } from '@shared/translator'
import MemberCard from './MemberCard.vue'
import TwistRow from '@renderer/components/duel/TwistRow.vue'

defineProps<{ run: Pick<RunView, 'team' | 'charms'> }>()
</script>

<!-- The team and its charms, at a glance. -->
<template>
  <section class="kit" :aria-label="t('gauntlet.kit.title')">
    <ul v-if="run.team.length > 0">
      <li v-for="(card, place) in run.team" :key="place">
        <MemberCard :card="card" form="brief" />
      </li>
    </ul>
    <p v-else class="note">{{ t('gauntlet.kit.noTeam') }}</p>
    <TwistRow v-if="run.charms.length > 0" class="charms" :twists="run.charms" />
    <p v-else class="note">{{ t('gauntlet.kit.noCharms') }}</p>
  </section>
</template>

<style scoped>
.kit {
  display: grid;
  align-content: center;
  gap: var(--gap-small);
  text-align: center;
}

ul {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--gap-small) 0.2rem;
}

.charms {
  justify-content: center;
}
</style>

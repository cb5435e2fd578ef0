<script setup lang="ts">
import type { RosterSummary } from '@shared/contracts/rosters'
import { rosterAge, rosterSize } from '@renderer/app/descriptions'
import type { Distinct } from '@renderer/app/namesakes'
import RosterFaces from '@renderer/components/roster/RosterFaces.vue'

defineProps<{ roster: Distinct<RosterSummary>; remark?: string }>()
</script>

<template>
  <div class="well snapshot">
    <RosterFaces class="faces" :faces="roster.faces" named />
    <div class="words">
      <strong class="typed">{{ roster.shownName }}</strong>
      <p class="note">{{ rosterSize(roster) }}</p>
      <p class="note">{{ rosterAge(roster) }}</p>
      <p v-if="remark" class="note">{{ remark }}</p>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.snapshot {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap-small) var(--gap);
  padding: var(--gap-small) var(--gap) var(--gap-small) var(--gap-small);
  line-height: 1.2;
}

.faces {
  width: 8rem;
}

.words {
  flex: 1 1 9rem;
  min-width: 0;
}
</style>

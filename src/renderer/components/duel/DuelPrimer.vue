<script setup lang="ts">
import { TEAM_CAP } from '@game/duel/team'
import { t } from '@shared/translator'
import { RULE_IDS, ruleTerm } from './terms'
</script>

<template>
  <div class="stack">
    <p>{{ t('duelSetup.primer.text', { cap: TEAM_CAP }) }}</p>
    <dl>
      <div v-for="term in RULE_IDS.map(ruleTerm)" :key="term.name" class="well">
        <dt><component :is="term.icon" aria-hidden="true" />{{ term.name }}</dt>
        <dd>{{ term.meaning }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap-small);
}

.well {
  flex: auto;
  width: 14rem;
  font-size: var(--text-small);
}

dt {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  font: 600 1rem/1.4 var(--font-display);
}
</style>

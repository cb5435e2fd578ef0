<script setup lang="ts">
import { TEAM_CAP } from '@game/duel/team'
import { t } from '@shared/translator'
import TermList from './TermList.vue'
import { RULE_IDS, ruleTerm } from './terms'
</script>

<template>
  <div class="stack">
    <p>{{ t('duelSetup.primer.text', { cap: TEAM_CAP }) }}</p>
    <TermList :terms="RULE_IDS.map(ruleTerm)" />
  </div>
</template>

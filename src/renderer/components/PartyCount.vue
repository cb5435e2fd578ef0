<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import { MAX_PARTY } from '@game/trainer/trainer'
import { PawPrint } from '@lucide/vue'
import { formatSeries, t } from '@shared/translator'

defineProps<{ party: readonly Monster[] }>()
</script>

<template>
  <div class="pill">
    <PawPrint aria-hidden="true" />
    <span>{{ t('common.party', { count: party.length, most: MAX_PARTY }) }}</span>
    <span v-if="party.length > 0" class="for-readers">
      {{ formatSeries(party.map(({ name }) => name)) }}
    </span>
  </div>
</template>

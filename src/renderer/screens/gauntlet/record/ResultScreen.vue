<script setup lang="ts">
import type { PresentRun } from '@game/gauntlet/view-types'
import { Check, RotateCcw } from '@lucide/vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { useGauntlet } from '../gauntlet'
import RecordSheet from './RecordSheet.vue'

defineProps<{ present: PresentRun }>()

const gauntlet = useGauntlet()
</script>

<template>
  <RecordSheet
    v-if="present.finish"
    :record="{ ...present, ...present.finish }"
    :title="t('gauntlet.record.title')"
    back="/gauntlet"
    :news="[
      present.finish.isBest && t('gauntlet.record.newBest'),
      present.finish.openedTier !== null &&
        t('gauntlet.record.openedTier', { tier: present.finish.openedTier }),
      present.finish.summary.coins > 0 &&
        t('gauntlet.record.coins', { count: present.finish.summary.coins }),
    ]"
  >
    <GameButton
      tone="leaf"
      :icon="RotateCcw"
      @click="gauntlet.start({ of: 'code', text: present.seedCode })"
    >
      {{ t('gauntlet.record.again') }}
    </GameButton>
    <GameButton tone="sun" :icon="Check" @click="gauntlet.close">{{
      t('gauntlet.record.done')
    }}</GameButton>
  </RecordSheet>
</template>

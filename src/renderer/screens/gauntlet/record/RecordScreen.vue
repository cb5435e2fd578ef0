<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { useGauntlet } from '../gauntlet'
import ReplaceRunQuestion from '../kit/ReplaceRunQuestion.vue'
import { useLookingBack } from '../looking-back'
import RecordSheet from './RecordSheet.vue'

const gauntlet = useGauntlet()
const { opened } = useLookingBack()
const summary = opened?.record.summary
</script>

<!-- A run from the history, or from a code, whose own screen offers its seed. -->
<template>
  <RecordSheet
    v-if="opened"
    :record="opened.record"
    :title="summary ? t('gauntlet.record.run', { ...summary }) : t('codes.holds.run')"
    :back="opened.back"
    :news="summary ? [] : [t('gauntlet.record.checked')]"
  >
    <GameButton
      v-if="summary"
      tone="leaf"
      :icon="RotateCcw"
      @click="gauntlet.start({ of: 'code', text: opened.record.seedCode })"
    >
      {{ t('gauntlet.record.again') }}
    </GameButton>
    <ReplaceRunQuestion />
  </RecordSheet>
</template>

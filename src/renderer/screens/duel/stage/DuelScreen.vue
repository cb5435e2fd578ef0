<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@shared/translator'
import DuelBoard from '@renderer/components/duel/DuelBoard.vue'
import TermTip from '@renderer/components/duel/TermTip.vue'
import { useDuels } from '../duels'
import EndingChoices from './EndingChoices.vue'
import LessonCard from './LessonCard.vue'

const duels = useDuels()

const title = computed(() => {
  const { lesson, duel } = duels.present ?? {}
  if (lesson) return t(`duelSetup.lessons.${lesson}`)
  return t(duel?.computer ? `duelSetup.levels.${duel.computer}` : 'duelSetup.duel')
})
const introduction = computed(() => {
  const { lesson, practice } = duels.present ?? {}
  if (lesson) return t('duel.lessons.goal')
  return practice ? t('duel.result.practiceNote') : undefined
})
</script>

<template>
  <DuelBoard
    v-if="duels.present"
    :key="duels.beginnings"
    :duel="duels.present.duel"
    :play="duels.play"
    :title="title"
    :introduction="introduction"
    back="/duel"
  >
    <template #aside="{ view }">
      <LessonCard v-if="duels.present.lesson" :lesson="duels.present.lesson" :view="view" />
      <TermTip
        v-else-if="duels.present.practice"
        class="pill"
        :label="t('duel.result.practice')"
        :meaning="t('duel.result.practiceNote')"
      >
        {{ t('duel.result.practice') }}
      </TermTip>
    </template>
    <template #ending="{ view }">
      <EndingChoices :present="duels.present" :outcome="view.outcome" />
    </template>
  </DuelBoard>
</template>

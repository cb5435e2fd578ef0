<script setup lang="ts">
import { LESSON_IDS } from '@game/duel/lessons'
import type { Outcome } from '@game/duel/position'
import { ArrowRight, Repeat, RotateCcw, Share2 } from '@lucide/vue'
import { computed } from 'vue'
import type { PresentDuel } from '@shared/contracts/duel'
import { t } from '@shared/translator'
import ShareDialog from '@renderer/components/challenge/ShareDialog.vue'
import TurningPointButton from '@renderer/components/duel/TurningPointButton.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { useDuels } from '../duels'
import { useSharing } from '../use-sharing'

const { present, outcome } = defineProps<{ present: PresentDuel; outcome: Outcome | null }>()

const duels = useDuels()
const { shared, shareDuel } = useSharing()
const nextLesson = computed(() =>
  present.lesson && outcome === 0 ? LESSON_IDS[LESSON_IDS.indexOf(present.lesson) + 1] : undefined,
)
</script>

<template>
  <GameButton
    v-if="nextLesson"
    tone="sun"
    :icon="ArrowRight"
    @click="duels.startLesson(nextLesson)"
  >
    {{ t('duel.result.nextLesson') }}
  </GameButton>
  <TurningPointButton
    v-if="present.duel.computer && !present.lesson && outcome !== 0"
    tone="sun"
    :find="() => duels.turningPoint"
    @retry="duels.retryFromTurningPoint()"
  />
  <GameButton tone="leaf" :icon="present.lesson ? RotateCcw : Repeat" @click="duels.rematch()">
    {{ t(`duel.result.${present.lesson ? (outcome === 0 ? 'replay' : 'again') : 'rematch'}`) }}
  </GameButton>
  <GameButton
    v-if="!present.lesson"
    tone="sky"
    :icon="Share2"
    :label="t('codes.share.duel')"
    @click="shareDuel"
  />
  <GameButton effect="back" @click="duels.leave()">{{ t('duel.result.leave') }}</GameButton>
  <ShareDialog v-if="shared" :shared="shared" @close="shared = undefined" />
</template>

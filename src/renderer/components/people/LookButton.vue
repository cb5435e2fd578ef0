<script setup lang="ts">
import type { OutfitId } from '@game/adventure/ids'
import { Palette } from '@lucide/vue'
import type { TrainerSummary } from '@shared/views'
import type { Look } from '@game/trainer/look'
import { computed, defineAsyncComponent, ref } from 'vue'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useGame } from '@renderer/app/stores/game'
import { useTrainers } from '@renderer/app/stores/trainers'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'

const LookDialog = defineAsyncComponent(() => import('./LookDialog.vue'))

const { trainer } = defineProps<{
  /** One from the list, who gets a button without words. Otherwise it is the trainer in play. */
  trainer?: TrainerSummary
  outfit?: OutfitId
}>()

const game = useGame()
const trainers = useTrainers()
const isOpen = ref(false)
const current = computed(() => (trainer ?? game.trainer)?.look)

// If the disk refuses, the dialog stays open with all that was chosen.
const keep = oneAtATime(async (look: Look) => {
  if (await trainers.changeLook(look, trainer?.id)) isOpen.value = false
})
</script>

<template>
  <GameButton
    v-if="trainer"
    size="small"
    :icon="Palette"
    :label="t('look.changeOf', { name: trainer.name })"
    @click="isOpen = true"
  />
  <GameButton v-else tone="lilac" :icon="Palette" @click="isOpen = true">
    {{ t('look.change') }}
  </GameButton>
  <LookDialog
    v-if="isOpen && current"
    :current="current"
    :outfit="outfit"
    @keep="keep"
    @close="isOpen = false"
  />
</template>

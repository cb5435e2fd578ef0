<script setup lang="ts">
import type { DuelView } from '@game/duel/duel'
import { LESSONS, type LessonId } from '@game/duel/lessons'
import { Lightbulb } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { moveName } from '@renderer/components/duel/narration'
import GameButton from '@renderer/ui/GameButton.vue'
import { useDuels } from '../duels'

const { lesson, view } = defineProps<{ lesson: LessonId; view: DuelView }>()

const duels = useDuels()
const { announce } = useMessages()
/** A hint is for one round, so that the next is the player's own again. */
const hintedTurn = ref<number>()

const nextMove = computed(() => {
  const { solution } = LESSONS[lesson]
  const isOnPath = view.rounds.every(({ answer }, round) => answer === solution[round])
  return view.choices.find(({ move }) => isOnPath && move === solution[view.rounds.length])
})
const hint = computed(() =>
  nextMove.value
    ? t('duel.lessons.tryMove', { move: moveName(nextMove.value) })
    : t('duel.lessons.strayed'),
)
const isHinted = computed(() => hintedTurn.value === view.turn)
const offersRestart = computed(() => isHinted.value && !nextMove.value)

function help(): void {
  if (offersRestart.value) return void duels.rematch()
  hintedTurn.value = view.turn
  announce(hint.value)
}
</script>

<template>
  <div class="panel row lesson">
    <p tabindex="0" data-autofocus>{{ t(`duel.lessons.ideas.${lesson}`) }}</p>
    <strong class="typed">{{ isHinted ? hint : t('duel.lessons.goal') }}</strong>
    <GameButton size="small" tone="sun" :icon="Lightbulb" @click="help">
      {{ t(offersRestart ? 'duel.lessons.restart' : 'duel.lessons.hint') }}
    </GameButton>
  </div>
</template>

<style scoped>
.lesson {
  padding: 0.2rem 0.5rem 0.1rem var(--gap);
  border-radius: var(--radius);
  box-shadow: none;
  font-size: 0.85rem;
  line-height: 1.15;
}

p {
  flex: 1 1 18rem;
  border-radius: var(--radius-small);
}
</style>

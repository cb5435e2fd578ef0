<script setup lang="ts">
import type { ThrowChoice, TussleChoice, TussleView } from '@game/adventure/view'
import { Target } from '@lucide/vue'
import { useId, watch } from 'vue'
import { CHOICES } from '@shared/commands'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { sound } from '@renderer/audio/sound'
import MoveButton from '@renderer/components/duel/MoveButton.vue'
import { choiceText, meaningText } from '@renderer/components/duel/narration'
import { focusFirst } from '@renderer/input/focus'
import GameButton from '@renderer/ui/GameButton.vue'
import OutlookNote from './OutlookNote.vue'
import { moveOutlook, outlookOf, type Choice } from './outlooks'
import { withoutVerdict } from './tussle'

const { tussle, waiting } = defineProps<{
  tussle: TussleView
  choice: ThrowChoice
  waiting: boolean
}>()
const emit = defineEmits<{ choose: [choice: Choice]; close: [] }>()
/** The place of the move that is pointed at, or has focus. */
const weighed = defineModel<number>('weighed')

const id = useId()

function press(move: TussleChoice): void {
  if (waiting) return
  if (!move.refusal) return emit('choose', { type: 'tussle', move: move.move })
  sound.play('refuse')
  useMessages().toast(choiceText(tussle.position, move))
}

watch(
  () => tussle.refusal === null,
  () => focusFirst(),
  { flush: 'post' },
)
</script>

<!-- When the moves go, nothing takes their places or their keys, so one press too many is harmless. -->
<template>
  <div class="tussle" :class="{ waiting }">
    <div class="leaving">
      <GameButton
        tone="sun"
        :icon="Target"
        command="choice0"
        :effect="null"
        :waiting="waiting || choice.refusal !== null"
        :aria-describedby="`${id}-throw`"
        @click="emit('choose', { type: 'throw', capsule: choice.capsule })"
      >
        {{ t(`adventure.encounter.throw.${choice.capsule}`) }}
      </GameButton>
      <OutlookNote :id="`${id}-throw`" :outlook="outlookOf(choice)" />
      <GameButton
        class="close"
        size="small"
        command="back"
        effect="back"
        :waiting="waiting"
        :data-autofocus="tussle.refusal ? true : undefined"
        @click="emit('close')"
      >
        {{ t('tussle.close') }}
      </GameButton>
    </div>
    <p v-if="tussle.refusal" class="well over">{{ t('tussle.over') }}</p>
    <div v-else class="moves" role="group" :aria-label="t('duel.board.moves')">
      <div v-for="(move, place) in tussle.choices" :key="move.move" class="option">
        <MoveButton
          :position="tussle.position"
          :choice="withoutVerdict(move)"
          :command="CHOICES[place + 1] ?? 'choice4'"
          :title="meaningText(tussle.position, move, move.forecast)"
          :aria-disabled="move.refusal ? true : undefined"
          :aria-describedby="`${id}-${place}`"
          :data-autofocus="place === 0 || undefined"
          @click="press(move)"
          @focus="weighed = place"
          @blur="weighed = undefined"
          @pointermove="weighed = place"
          @pointerleave="weighed = undefined"
        />
        <OutlookNote :id="`${id}-${place}`" :outlook="moveOutlook(move, choice)" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.tussle {
  display: grid;
  flex: 1 1 100%;
  grid-template-columns: 17.5rem minmax(0, 1fr);
  gap: var(--gap-small) var(--gap);
  min-height: 7.5rem;
}

.leaving,
.option {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;
}

.leaving {
  grid-template-rows: auto 1fr auto;
}

.option {
  grid-template-rows: 1fr minmax(1.2rem, auto);
}

.moves {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--gap-small);
}

.waiting .moves {
  opacity: 0.45;
}

.over {
  align-content: center;
  font: 500 var(--text-large) var(--font-display);
  text-align: center;
}

/* Large text: the moves are two to a row, under the throw. */
@container window (width < 56rem) or (height < 35rem) {
  .tussle {
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
  }

  .leaving {
    grid-template: auto auto / minmax(0, 2fr) minmax(0, 1fr);
    gap: 0.1rem 0.4rem;
  }

  .close {
    grid-area: 1 / 2;
  }

  .moves {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .option :deep(.move:focus .face .meaning) {
    display: none;
  }
}

@container style(--largest-text: true) {
  .leaving {
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
    margin-bottom: var(--gap-small);
  }

  .moves {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

<script setup lang="ts">
import type { AdventureEncounterView, ThrowChoice } from '@game/adventure/view'
import { Cherry, Rabbit, Swords, Target } from '@lucide/vue'
import { computed, useId } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import OutlookNote from './OutlookNote.vue'
import { berryOutlook, outlookOf, tussleOutlook, type Choice, type Outlook } from './outlooks'

const { encounter, choice } = defineProps<{
  encounter: AdventureEncounterView
  choice: ThrowChoice
  waiting: boolean
}>()
const emit = defineEmits<{ choose: [choice: Choice]; tussle: [] }>()

const id = useId()

interface Option {
  readonly button: InstanceType<typeof GameButton>['$props']
  readonly label: string
  readonly outlook: Outlook
  readonly press: () => void
}

const options = computed((): Option[] => {
  const { sightingId, tussle } = encounter
  const always: Option[] = [
    {
      button: { tone: 'sun', icon: Target, command: 'choice0' },
      label: t(`adventure.encounter.throw.${choice.capsule}`),
      outlook: outlookOf(choice),
      press: () => emit('choose', { type: 'throw', capsule: choice.capsule }),
    },
    {
      button: { tone: 'sky', icon: Rabbit, command: 'choice1' },
      label: t('encounter.run'),
      outlook: { reason: t(`adventure.encounter.${sightingId === null ? 'skips' : 'stays'}`) },
      press: () => emit('choose', { type: 'run' }),
    },
    {
      button: { tone: 'coral', icon: Cherry, command: 'choice2' },
      label: t('adventure.encounter.berry'),
      outlook: berryOutlook(encounter, choice),
      press: () => emit('choose', { type: 'offer-berry' }),
    },
  ]
  if (!tussle) return always
  return always.concat({
    button: { tone: 'leaf', icon: Swords, command: 'choice3' },
    label: t('tussle.open'),
    outlook: tussleOutlook(tussle, choice),
    press: () => emit('tussle'),
  })
})
</script>

<template>
  <div class="options">
    <div v-for="({ button, label, outlook, press }, place) in options" :key="place" class="option">
      <GameButton
        v-bind="button"
        :effect="null"
        :waiting="waiting || outlook.refused"
        :data-autofocus="place === 0 || undefined"
        :aria-describedby="`${id}-${place}`"
        @click="press"
      >
        {{ label }}
      </GameButton>
      <OutlookNote :id="`${id}-${place}`" :outlook="outlook" />
    </div>
  </div>
</template>

<style scoped>
.options {
  display: grid;
  flex: 1 1 100%;
  grid-auto-columns: 14fr;
  grid-auto-flow: column;
  grid-template-columns: 17fr 9fr 16fr;
  gap: var(--gap-small) var(--gap);
}

.option {
  display: grid;
  align-content: start;
  gap: 0.2rem;
}

.note {
  min-height: 2.3rem;
}

/* Large text: each option is a row, with its figure beside it. */
@container window (width < 56rem) or (height < 35rem) {
  .options {
    grid-auto-flow: row;
    grid-template-columns: minmax(0, 1fr);
  }

  .option {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: center;
    column-gap: var(--gap);
  }

  .option .note {
    min-height: 0;
    line-height: 1.1;
    text-align: start;
  }
}

/* The largest text: two options to a row, so that all four stay in view. */
@container window (height < 26rem) {
  .options {
    grid-template-columns: minmax(0, 9.5fr) minmax(0, 1.9fr) minmax(0, 7.6fr);
    gap: 0.2rem 0.4rem;
  }

  .option {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
  }

  .option:first-child,
  .option:last-child {
    grid-column: span 2;
  }

  .option .note {
    line-height: 1;
    text-align: center;
  }
}
</style>
